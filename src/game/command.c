#include "game/command.h"

#include "base/i18n.h"

const char *const TARGETING_KEYS[TARGETING_COUNT] = {"first", "last", "near", "strong", "weak"};
const char *const SHOP_ITEM_KEYS[SHOP_ITEM_COUNT] = {"medipack", "slot"};
const char *const CONTROL_KEYS[CONTROL_COUNT] = {"left", "right", "fire"};

static const char *const REJECTION_MESSAGES[REJECTION_COUNT] = {
    [REJECTION_GAME_OVER] = N_("The game is over"),
    [REJECTION_UNSUPPORTED_COMMAND] = N_("This game has no such command"),
    [REJECTION_NOT_SANDBOX] = N_("Only a sandbox run allows that"),
    [REJECTION_UNKNOWN_CHOICE] = N_("This game has nothing of that name"),
    [REJECTION_OUT_OF_RANGE] = N_("That number is out of range"),
    [REJECTION_OFF_BOARD] = N_("That is off the board"),
    [REJECTION_ON_ROAD] = N_("The road must stay clear"),
    [REJECTION_ON_WATER] = N_("Nothing stands on water"),
    [REJECTION_UNBUILDABLE_TERRAIN] = N_("Nothing can be built on this ground"),
    [REJECTION_OCCUPIED] = N_("Something is already built here"),
    [REJECTION_ENEMY_ON_CELL] = N_("An enemy is in the way"),
    [REJECTION_BLOCKS_ROUTE] = N_("That would seal the route"),
    [REJECTION_TRAPS_ENEMY] = N_("That would shut an enemy in"),
    [REJECTION_NO_SLOT] = N_("No free tower slot"),
    [REJECTION_TOWER_BANNED] = N_("This challenge leaves that tower out"),
    [REJECTION_NO_CASH] = N_("Not enough cash"),
    [REJECTION_NO_TOWER] = N_("There is no tower here"),
    [REJECTION_NO_BRANCH] = N_("This building has no such upgrade"),
    [REJECTION_MAX_RANK] = N_("This branch is at its top rank"),
    [REJECTION_OTHER_BRANCH_MAXED] = N_("Only one branch can reach rank 3"),
    [REJECTION_NO_TARGETING] = N_("This building does not aim"),
    [REJECTION_WAVE_RUNNING] = N_("A wave is still running"),
    [REJECTION_SELL_DURING_WAVE] = N_("Selling waits for the wave's end"),
    [REJECTION_SELLING_DISABLED] = N_("This challenge allows no selling"),
    [REJECTION_NOTHING_TO_UNDO] = N_("Nothing was bought since the last combat"),
    [REJECTION_NO_SALE_TO_UNDO] = N_("No sale can be taken back"),
    [REJECTION_NOT_WON] = N_("Endless play opens after a win"),
    [REJECTION_LIVES_FULL] = N_("No life has been lost"),
    [REJECTION_TOO_MANY_ENEMIES] = N_("That is more enemies than the board can hold"),
    [REJECTION_NEEDS_WATER] = N_("This floats, and needs water"),
    [REJECTION_NEEDS_ROAD] = N_("This goes on the road"),
    [REJECTION_TOWER_NOT_ON_MAP] = N_("This map leaves that tower out"),
    [REJECTION_NO_OBSTACLE] = N_("There is nothing to clear here"),
    [REJECTION_NO_HERO] = N_("This run has no hero"),
    [REJECTION_HERO_ON_CELL] = N_("The hero is in the way"),
    [REJECTION_HERO_CANNOT_STAND] = N_("The hero cannot stand there"),
    [REJECTION_ABILITY_NOT_OWNED] = N_("Nothing on the board has that ability"),
    [REJECTION_ABILITY_LOCKED] = N_("The hero has not reached that ability's level"),
    [REJECTION_ABILITY_COOLING_DOWN] = N_("That ability is not ready yet"),
    [REJECTION_ABILITY_NEEDS_WAVE] = N_("Abilities work only during a wave"),
    [REJECTION_ABILITY_NEEDS_AIM] = N_("That ability needs a cell to aim at"),
    [REJECTION_ABILITY_NOT_AIMED] = N_("That ability takes no cell"),
    [REJECTION_NO_WAVE_TO_CALL] = N_("This is the last wave"),
    [REJECTION_TOO_MANY_WAVES] = N_("Four waves are already running"),
};

const char *rejection_get_msgid(Rejection rejection) {
    return REJECTION_MESSAGES[rejection];
}

const char *rejection_get_message(Rejection rejection) {
    return i18n_translate(rejection_get_msgid(rejection));
}
