/* A growable list of commands with their total cost. */
#pragma once

#include "game/command.h"

/* A zeroed CommandList is empty. It owns `commands`. */
typedef struct {
    Command *commands;
    int32_t count, capacity;
    int64_t cost; /* Less refunds. */
} CommandList;

/* Empties the list and keeps its allocation. */
void command_list_clear(CommandList *list);

/* `cost` is negative for a refund. */
void command_list_append(CommandList *list, Command command, int64_t cost);

/* Replaces the contents of `list`, which must not be `source`. */
void command_list_copy(CommandList *list, const CommandList *source);

void command_list_free(CommandList *list);
