#include "base/spelling.h"

#include "base/integer_math.h"

#include <string.h>

constexpr int32_t WORD_LENGTH_MAX = 48;

static bool matches_ignore_case(char a, char b) {
    return a == b || (a >= 'A' && a <= 'Z' && a - 'A' + 'a' == b);
}

/* The optimal string alignment distance: insertions, deletions, substitutions and adjacent
 * transpositions. An upper-case letter in `a` matches its lower case. */
static int32_t compute_edit_distance(const char *a, int32_t a_length, const char *b,
                                     int32_t b_length) {
    uint8_t edits[WORD_LENGTH_MAX + 1][WORD_LENGTH_MAX + 1] = {};
    for (int32_t i = 0; i <= a_length; i++) {
        for (int32_t j = 0; j <= b_length; j++) {
            int32_t best = i + j;
            if (i && j) {
                best = min32(edits[i - 1][j], edits[i][j - 1]) + 1;
                best = min32(best, edits[i - 1][j - 1] + !matches_ignore_case(a[i - 1], b[j - 1]));
            }
            if (i > 1 && j > 1 && matches_ignore_case(a[i - 1], b[j - 2]) &&
                matches_ignore_case(a[i - 2], b[j - 1])) {
                best = min32(best, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = (uint8_t)best;
        }
    }
    return edits[a_length][b_length];
}

void spelling_add_candidate(SpellingSuggestion *spelling, const char *candidate) {
    size_t length = strlen(spelling->word), candidate_length = strlen(candidate);
    if (length > WORD_LENGTH_MAX || candidate_length > WORD_LENGTH_MAX) return;
    int32_t edits = compute_edit_distance(spelling->word, (int32_t)length, candidate,
                                          (int32_t)candidate_length);
    if (edits > max32(1, (int32_t)length / 3)) return;
    if (spelling->best_match && edits >= spelling->edit_distance) return;
    spelling->best_match = candidate;
    spelling->edit_distance = edits;
}
