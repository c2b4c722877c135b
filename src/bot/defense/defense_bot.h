/* Plays a tower defense in turns: plan, buy, start the wave and wait for its end. */
#pragma once

#include "bot/policy/bot_policy.h"

extern const BotPolicy DEFENSE_BOT_POLICY;
