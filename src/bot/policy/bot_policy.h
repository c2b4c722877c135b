/* The interface between the bot and one engine. A new engine implements a BotPolicy, and adds it to
 * the table in bot.c. */
#pragma once

#include "bot/policy/strategy.h"
#include "run/run.h"

typedef enum {
    BOT_THINKING, /* The work budget ran out: call again. */
    BOT_COMMAND,  /* Apply `command`, which is valid, then call again. */
    BOT_WAIT,     /* Advance by up to `ticks`, then call again. Calling sooner is allowed. */
    BOT_FINISHED  /* The game is won or lost. */
} BotMoveKind;

typedef struct {
    BotMoveKind kind;
    Command command;
    int32_t ticks;
} BotMove;

/* `state` is the result of `create`. */
typedef struct {
    const Engine *engine;
    void *(*create)(const Run *run, Strategy strategy);
    void (*destroy)(void *state);
    /* As bot_get_move(), for a game that is not over. No wave after `last_round` is called early.
     */
    BotMove (*get_move)(void *state, const Run *run, int32_t last_round, int64_t *work);
} BotPolicy;
