#include "run/command_syntax.h"

const CommandSyntax COMMAND_SYNTAX[COMMAND_KIND_COUNT] = {
    [COMMAND_BUILD] = {"build", "build TOWER X Y", {OPERAND_TOWER, OPERAND_X, OPERAND_Y}},
    [COMMAND_UPGRADE] = {"upgrade", "upgrade X Y BRANCH", {OPERAND_X, OPERAND_Y, OPERAND_BRANCH}},
    [COMMAND_TARGET] = {"target", "target X Y MODE", {OPERAND_X, OPERAND_Y, OPERAND_TARGETING}},
    [COMMAND_SELL] = {"sell", "sell X Y", {OPERAND_X, OPERAND_Y}},
    [COMMAND_WAVE] = {"wave", "wave", {OPERAND_END}},
    [COMMAND_UNDO] = {"undo", "undo", {OPERAND_END}},
    [COMMAND_ENDLESS] = {"endless", "endless", {OPERAND_END}},
    [COMMAND_BUY] = {"buy", "buy WARE", {OPERAND_ITEM}},
    [COMMAND_HOLD] = {"hold", "hold CONTROL", {OPERAND_CONTROL}},
    [COMMAND_RELEASE] = {"release", "release CONTROL", {OPERAND_CONTROL}},
    [COMMAND_CASH] = {"cash", "cash N", {OPERAND_AMOUNT}},
    [COMMAND_LIVES] = {"lives", "lives N", {OPERAND_AMOUNT}},
    [COMMAND_SPAWN] = {"spawn", "spawn ENEMY COUNT", {OPERAND_ENEMY, OPERAND_AMOUNT}},
    [COMMAND_ROUND] = {"round", "round N", {OPERAND_AMOUNT}},
    [COMMAND_UNSELL] = {"unsell", "unsell", {OPERAND_END}},
    [COMMAND_CAST] = {"cast",
                      "cast ABILITY [X Y]",
                      {OPERAND_ABILITY, OPERAND_AIM_X, OPERAND_AIM_Y}},
    [COMMAND_MOVE] = {"move", "move X Y", {OPERAND_X, OPERAND_Y}},
    [COMMAND_CLEAR] = {"clear", "clear X Y", {OPERAND_X, OPERAND_Y}},
};

bool command_operand_get_content_kind(CommandOperand operand, ContentKind *kind) {
    switch (operand) {
    case OPERAND_TOWER: *kind = CONTENT_TOWER; return true;
    case OPERAND_ENEMY: *kind = CONTENT_ENEMY; return true;
    case OPERAND_ABILITY: *kind = CONTENT_ABILITY; return true;
    default: return false;
    }
}

const char *const *command_operand_get_fixed_keys(CommandOperand operand, int32_t *count) {
    switch (operand) {
    case OPERAND_TARGETING: *count = TARGETING_COUNT; return TARGETING_KEYS;
    case OPERAND_ITEM: *count = SHOP_ITEM_COUNT; return SHOP_ITEM_KEYS;
    case OPERAND_CONTROL: *count = CONTROL_COUNT; return CONTROL_KEYS;
    default: *count = 0; return nullptr;
    }
}

const char *command_operand_get_key(CommandOperand operand, const Game *game, int32_t index) {
    ContentKind kind;
    if (command_operand_get_content_kind(operand, &kind)) return game_get_key(game, kind, index);
    int32_t count;
    const char *const *keys = command_operand_get_fixed_keys(operand, &count);
    return index < count ? keys[index] : nullptr;
}
