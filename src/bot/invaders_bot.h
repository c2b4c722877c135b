/* Plays Invaders with the player's three controls. */
#pragma once

#include "bot/policy/bot_policy.h"
#include "invaders/invaders.h"

extern const BotPolicy INVADERS_BOT_POLICY;

/* A zeroed InvadersBot is ready. It owns no memory. */
typedef struct {
    Fixed target_x; /* In field pixels. */
    int32_t next_plan_tick;
} InvadersBot;

/* Returns the Control bits to hold for the next tick. Subtracts the work that it does from `*work`,
 * and never stops early. */
int32_t invaders_bot_get_controls(InvadersBot *bot, const Invaders *game, int64_t *work);
