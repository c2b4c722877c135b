/* Suggests the intended spelling of a word. Start from `{.word = word}` and add each candidate. The
 * strings are borrowed. */
#pragma once

#include <stdint.h>

typedef struct {
    const char *word;
    const char *best_match; /* nullptr until a candidate is close enough. */
    int32_t edit_distance;
} SpellingSuggestion;

/* Makes `candidate` the best match if it is closer than the current one, and within one edit or a
 * third of the word's length. */
void spelling_add_candidate(SpellingSuggestion *spelling, const char *candidate);
