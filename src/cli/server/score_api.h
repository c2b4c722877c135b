/* The HTTP endpoints under /api/scores, which docs/hosting.md describes. A submission is checked by
 * score_verifier.h and stored by score_database.h. */
#pragma once

#include "cli/server/http.h"

typedef struct ScoreApi ScoreApi;

constexpr int32_t DEFAULT_SUBMISSIONS_PER_MINUTE = 300;

/* Opens the database at `path`. `submissions_per_minute` applies to each client address, which may
 * also read ten times as often. `work_limit` bounds the verification of one script. Returns
 * nullptr, with `error` set, if the database cannot be used. */
[[nodiscard]] ScoreApi *score_api_open(const char *path, int32_t submissions_per_minute,
                                       int64_t work_limit, Error *error);

/* No request may be in progress. */
void score_api_close(ScoreApi *api);

bool score_api_matches_path(const char *path);

/* Handles a request whose path matches. Thread-safe. */
[[nodiscard]] HttpResponse score_api_handle_request(ScoreApi *api, const HttpRequest *request);
