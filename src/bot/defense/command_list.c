#include "bot/defense/command_list.h"

#include "base/memory.h"

void command_list_clear(CommandList *list) {
    list->count = 0;
    list->cost = 0;
}

void command_list_append(CommandList *list, Command command, int64_t cost) {
    RESERVE(list->commands, list->capacity, list->count + 1);
    list->commands[list->count++] = command;
    list->cost += cost;
}

void command_list_copy(CommandList *list, const CommandList *source) {
    command_list_clear(list);
    for (int32_t i = 0; i < source->count; i++) command_list_append(list, source->commands[i], 0);
    list->cost = source->cost;
}

void command_list_free(CommandList *list) {
    free(list->commands);
    *list = (CommandList){};
}
