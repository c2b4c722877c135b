/* Campaign progress. Maps unlock in pack order: a medal on one unlocks the next. */
#pragma once

#include "ui/view.h"

/* A game that cannot be won has no campaign. The other functions require `game->pack`. */
bool campaign_exists(const GameEntry *game);

/* Returns the map whose medal unlocks `map`: the nearest before it that can be won, or -1. */
int32_t campaign_get_required_map(const GameEntry *game, int32_t map);

/* Any medal counts, at any difficulty, assisted or not. */
bool campaign_is_map_won(const GameEntry *game, int32_t map);
bool campaign_is_map_unlocked(const GameEntry *game, int32_t map);

/* Returns the first map that can be won and has no medal, or the last map. */
int32_t campaign_get_next_map(const GameEntry *game);
