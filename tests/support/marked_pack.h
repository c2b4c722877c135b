/* Loads packs that are written with ' for ", and in which a ^ marks where the error must be. */
#pragma once

#include "defense/load/pack_loader.h"

/* As pack_load(). */
Pack *load_marked(const char *marked, Error *error);

/* Fails the test unless `text` loads. The caller frees the result with pack_destroy(). */
Pack *load_valid(const char *text);

/* Fails the test unless the error has `code`, and a message that contains `expected`. */
void assert_rejected(const char *marked, ErrorCode code, const char *expected);
