/* The verb and operands of each command: the one table behind scripts and logs. */
#pragma once

#include "run/game.h"

typedef enum {
    OPERAND_END,
    OPERAND_X,
    OPERAND_Y,
    OPERAND_AIM_X, /* These two come last. Both are NO_AIM if a script omits them. */
    OPERAND_AIM_Y,
    OPERAND_AMOUNT,
    OPERAND_BRANCH, /* This and the following are the command's `choice`. */
    OPERAND_TOWER,  /* This and the following are written as keys. */
    OPERAND_ENEMY,
    OPERAND_ABILITY,
    OPERAND_TARGETING,
    OPERAND_ITEM,
    OPERAND_CONTROL
} CommandOperand;

constexpr int COMMAND_OPERANDS_MAX = 3;

typedef struct {
    const char *verb;
    const char *usage; /* The whole line with placeholders, for error messages. */
    CommandOperand operands[COMMAND_OPERANDS_MAX + 1]; /* Ends with OPERAND_END. */
} CommandSyntax;

extern const CommandSyntax COMMAND_SYNTAX[COMMAND_KIND_COUNT];

/* Returns whether the keys of `operand` depend on the game, and if so sets `*kind`. */
[[nodiscard]] bool command_operand_get_content_kind(CommandOperand operand, ContentKind *kind);

/* Returns the keys of an operand that are the same in every game, or nullptr with a `count` of 0.
 */
const char *const *command_operand_get_fixed_keys(CommandOperand operand, int32_t *count);

/* Returns the key of choice `index`, which is not negative, or nullptr if it is past the last. */
const char *command_operand_get_key(CommandOperand operand, const Game *game, int32_t index);
