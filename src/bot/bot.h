/* Plays any game, using only the commands that a player has.
 *
 * A Bot borrows one run, which must outlive it. It computes within the work budgets of run/run.h,
 * and its moves depend only on the run's seed and state, not on how the work is divided. */
#pragma once

#include "bot/policy/bot_policy.h"

typedef struct Bot Bot;

[[nodiscard]] Bot *bot_new(const Run *run, Strategy strategy);
void bot_free(Bot *bot); /* Accepts nullptr. */

/* Returns the next move without making it, for callers that set the pace. Subtracts the work that
 * it does from `*work`. */
[[nodiscard]] BotMove bot_get_move(Bot *bot, int64_t *work);

/* Plays `run`, which is the bot's own, until the game ends or round `last_round` is cleared.
 * Returns STEP_DONE then, or STEP_UNFINISHED if `*work` runs out first. To continue after a win,
 * apply COMMAND_ENDLESS and call again. */
StepStatus bot_play(Bot *bot, Run *run, int32_t last_round, int64_t *work);
