#include "features/sandbox/sandbox_controls.h"

#include "base/i18n.h"
#include "ui/enemy_text.h"

#include <stdckdint.h>
#include <string.h>

constexpr int64_t STARTING_CASH = 1'000'000;
constexpr int32_t STARTING_SHIPS = 100;
constexpr int32_t DEFAULT_ENEMY_COUNT = 10;

static const struct {
    CommandKind command;
    int64_t minimum, maximum;
} FIELD_INFO[SANDBOX_FIELD_COUNT] = {
    [SANDBOX_FIELD_ROUND] = {COMMAND_ROUND, 1, ROUND_MAX},
    [SANDBOX_FIELD_LIVES] = {COMMAND_LIVES, 1, LIVES_MAX},
    [SANDBOX_FIELD_CASH] = {COMMAND_CASH, 0, AMOUNT_MAX},
    [SANDBOX_FIELD_ENEMY_COUNT] = {COMMAND_SPAWN, 1, ENEMIES_MAX},
};

SandboxControls sandbox_controls_make(Session *session) {
    return (SandboxControls){.session = session, .enemy_count = DEFAULT_ENEMY_COUNT};
}

void sandbox_reset_selection(SandboxControls *controls) {
    controls->enemy_kind = 0;
    controls->status = (Text){};
}

bool sandbox_is_active(const SandboxControls *controls) {
    const Run *run = session_get_run(controls->session);
    return run && session_get_kind(controls->session) != SESSION_REPLAY &&
           run_get_options(run)->setup.sandbox && !game_status_is_over(run_get_status(run));
}

/* Returns nullptr in Invaders. */
static const Defense *get_defense(const SandboxControls *controls) {
    return run_get_defense(session_get_run(controls->session));
}

int64_t sandbox_get_value(const SandboxControls *controls, SandboxField field) {
    const GameStatus *status = run_get_status(session_get_run(controls->session));
    const Defense *defense = get_defense(controls);
    switch (field) {
    case SANDBOX_FIELD_ROUND:
        return defense ? defense_get_progress(defense)->next_round : status->round;
    case SANDBOX_FIELD_LIVES: return status->lives;
    case SANDBOX_FIELD_CASH: return status->cash;
    default: return controls->enemy_count;
    }
}

/* The session displays a rejection. */
static void set_value(SandboxControls *controls, SandboxField field, int64_t value) {
    controls->status = (Text){};
    if (field == SANDBOX_FIELD_ENEMY_COUNT)
        controls->enemy_count = (int32_t)value;
    else
        session_apply_command(controls->session,
                              (Command){.kind = FIELD_INFO[field].command, .amount = value});
}

void sandbox_grant_resources(SandboxControls *controls) {
    bool is_defense = get_defense(controls) != nullptr;
    set_value(controls, SANDBOX_FIELD_LIVES, is_defense ? LIVES_MAX : STARTING_SHIPS);
    if (is_defense) set_value(controls, SANDBOX_FIELD_CASH, STARTING_CASH);
}

/* Digits may be grouped with commas, spaces or the locale's separator. Returns -1 for an empty
 * `text`, any other character, or an overflow. */
static int64_t parse_grouped_integer(const char *text) {
    if (!*text) return -1;
    Text grouped_example = locale_format_integer(1'000'000);
    int64_t value = 0;
    for (; *text; text++) {
        if (*text >= '0' && *text <= '9') {
            if (ckd_mul(&value, value, 10) || ckd_add(&value, value, *text - '0')) return -1;
        } else if (*text != ',' && *text != ' ' && !strchr(grouped_example.text, *text)) {
            return -1;
        }
    }
    return value;
}

void sandbox_set_text(SandboxControls *controls, SandboxField field, const char *text) {
    int64_t value = parse_grouped_integer(text);
    int64_t minimum = FIELD_INFO[field].minimum, maximum = FIELD_INFO[field].maximum;
    if (value >= minimum && value <= maximum)
        set_value(controls, field, value);
    else
        controls->status = TR("Type a whole number from {minimum} to {maximum}.",
                              ARG_NUMBER("minimum", minimum), ARG_NUMBER("maximum", maximum));
}

/* Returns the nearest power of ten beyond `value` in `direction`, or 0 below 1. */
static int64_t get_next_power_of_ten(int64_t value, int32_t direction) {
    int64_t power = 1;
    while (power < value) power *= 10;
    if (direction < 0) return power / 10;
    return power == value ? power * 10 : power;
}

void sandbox_step_value(SandboxControls *controls, SandboxField field, int32_t direction) {
    int64_t value = sandbox_get_value(controls, field);
    value =
        field == SANDBOX_FIELD_ROUND ? value + direction : get_next_power_of_ten(value, direction);
    set_value(controls, field,
              clamp64(value, FIELD_INFO[field].minimum, FIELD_INFO[field].maximum));
}

void sandbox_select_enemy(SandboxControls *controls, int32_t enemy_kind) {
    const Defense *defense = get_defense(controls);
    if (!defense) return;
    controls->enemy_kind = clamp32(enemy_kind, 0, defense_get_pack(defense)->enemy_count - 1);
    controls->status = (Text){};
}

bool sandbox_spawn(SandboxControls *controls, int32_t count) {
    const Defense *defense = get_defense(controls);
    if (!defense) return false;
    const Pack *pack = defense_get_pack(defense);
    Text name = enemy_text_format_name(pack, controls->enemy_kind);
    Command command = {.kind = COMMAND_SPAWN, .choice = controls->enemy_kind, .amount = count};
    Rejection rejection =
        run_validate_command(session_get_run(controls->session), command).rejection;
    if (rejection != REJECTION_NONE)
        controls->status = text_from_string(rejection_get_message(rejection));
    else
        controls->status = TRN("Released {count} × {enemy}.", "Released {count} × {enemy}.", count,
                               ARG_TEXT("enemy", name.text));
    return session_apply_command(controls->session, command);
}
