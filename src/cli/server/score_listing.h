/* Lists the scores of one version of a game's rules, and names the other versions that have any. */
#pragma once

#include "cli/server/score_database.h"

/* Writes the members `scores`, `rules` and `earlier` of an open object; see docs/hosting.md.
 *
 * `rules` is "current", a rules hash, or nullptr for the current rules unless only earlier ones
 * have scores, and then the latest of those. `table.rules` is ignored. `registry` must have loaded
 * its built-in games, and is not modified. */
[[nodiscard]] ScoreDatabaseResult score_listing_write(ScoreDatabase *database,
                                                      GameRegistry *registry, ScoreTableKey table,
                                                      const char *rules, ScorePage page,
                                                      JsonWriter *json);

/* Whether `rules`, which may be nullptr, is valid for score_listing_write(). */
[[nodiscard]] bool score_listing_accepts_rules(const char *rules);
