#include "ui/action.h"

#include "base/integer_math.h"
#include "ui/int_list_attribute.h"

/* The order of the integers in the attribute. */
enum {
    INDEX_KIND,
    INDEX_VALUE,
    INDEX_AMOUNT,
    INDEX_COMMAND_KIND,
    INDEX_COMMAND_X,
    INDEX_COMMAND_Y,
    INDEX_COMMAND_CHOICE,
    INDEX_COMMAND_AMOUNT,
    INDEX_FEATURE,
    INDEX_VERB,
    INDEX_COUNT
};

void action_write_attribute(Buffer *out, const Action *action) {
    const Command *command = &action->command;
    int32_t fields[INDEX_COUNT] = {
        [INDEX_KIND] = (int32_t)action->kind,
        [INDEX_VALUE] = action->value,
        [INDEX_AMOUNT] = action->amount,
        [INDEX_COMMAND_KIND] = (int32_t)command->kind,
        [INDEX_COMMAND_X] = command->x,
        [INDEX_COMMAND_Y] = command->y,
        [INDEX_COMMAND_CHOICE] = command->choice,
        [INDEX_COMMAND_AMOUNT] = clamp32(command->amount, 0, INT32_MAX),
        [INDEX_FEATURE] = action->feature,
        [INDEX_VERB] = action->verb,
    };
    int_list_write_attribute(out, "data-action", fields, INDEX_COUNT);
}

bool action_parse(const char *text, Action *action) {
    int32_t fields[INDEX_COUNT];
    if (!int_list_parse(text, fields, INDEX_COUNT)) return false;
    int32_t kind = fields[INDEX_KIND], command_kind = fields[INDEX_COMMAND_KIND];
    if (kind < 0 || kind >= ACTION_KIND_COUNT) return false;
    if (command_kind < 0 || command_kind >= COMMAND_KIND_COUNT) return false;
    *action = (Action){
        .kind = (ActionKind)kind,
        .value = fields[INDEX_VALUE],
        .amount = fields[INDEX_AMOUNT],
        .command = {.kind = (CommandKind)command_kind,
                    .x = fields[INDEX_COMMAND_X],
                    .y = fields[INDEX_COMMAND_Y],
                    .choice = fields[INDEX_COMMAND_CHOICE],
                    .amount = fields[INDEX_COMMAND_AMOUNT]},
        .feature = fields[INDEX_FEATURE],
        .verb = fields[INDEX_VERB],
    };
    return true;
}
