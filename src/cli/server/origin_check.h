/* Detects a request that a browser sent for a page of another origin. Without this check, any page
 * that the player visits could post to a server on their own machine or network. */
#pragma once

#include "cli/server/http.h"

/* Returns false for a client that is not a browser, which sends neither Sec-Fetch-Site nor Origin.
 */
bool origin_check_is_cross_origin(const HttpRequest *request);
