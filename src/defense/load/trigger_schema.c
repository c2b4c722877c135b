#include "defense/load/trigger_schema.h"

#include "defense/load/schema_table.h"

constexpr int32_t DEFAULT_WARNING_TICKS = 3 * DEFENSE_TICKS_PER_SECOND / 2;

static const char *const ACTION_KEYS[ENEMY_ACTION_KIND_COUNT] = {
    [ENEMY_ACTION_SUMMON] = "summon",   [ENEMY_ACTION_DASH] = "dash",
    [ENEMY_ACTION_DISABLE] = "disable", [ENEMY_ACTION_SHIELD] = "shield",
    [ENEMY_ACTION_HEAL] = "heal",       [ENEMY_ACTION_FORM] = "form",
};

static const char *const EVENT_KEYS[TRIGGER_EVENT_COUNT] = {
    [TRIGGER_TIMER] = "timer", [TRIGGER_HEALTH] = "health", [TRIGGER_DEATH] = "death"};

#define OWNER EnemyAction
#define ACTION(name) (1 << ENEMY_ACTION_##name)
static const SchemaField ACTION_FIELDS[] = {
    {"do", N_("Do"),
     N_("Summon enemies, dash forward, disable towers, gain a shield, heal itself, or change form. "
        "A change of form must be the last action."),
     AT(kind), ENUM(ACTION_KEYS), .required = true},
    {"enemy", N_("Enemy"),
     N_("The kind that it summons or becomes. A new form keeps the same fraction of its hit "
        "points."),
     AT(enemy), .kind = FIELD_ENEMY, .required = true,
     ONLY_FOR("do", ACTION(SUMMON) | ACTION(FORM))},
    {"count", N_("Count"), N_("How many. They pay no cash or score."), AT(count),
     INTEGER(1, 1000, 1), ONLY_FOR("do", ACTION(SUMMON))},
    {"amount", N_("Amount"), N_("Hit points that it regains, or that its shield rises to."),
     AT(amount), INTEGER(1, HP_MAX, 10), .required = true,
     ONLY_FOR("do", ACTION(SHIELD) | ACTION(HEAL))},
    {"speed", N_("Speed"), N_("Percent more speed."), AT(speed_percent),
     INTEGER(1, SPEED_BONUS_MAX, 100), .required = true, ONLY_FOR("do", ACTION(DASH))},
    {"time", N_("Time"), N_("Seconds that it lasts."), AT(duration_ticks),
     SECONDS(1, 60, 2 * DEFENSE_TICKS_PER_SECOND), .required = true,
     ONLY_FOR("do", ACTION(DASH) | ACTION(DISABLE))},
    {"range", N_("Range"), N_("Towers and the hero within this many cells stop attacking."),
     AT(range), SCALED(FIXED_ONE, FIXED_ONE / 4, RANGE_WHOLE_MAP, 2 * FIXED_ONE), .required = true,
     ONLY_FOR("do", ACTION(DISABLE))},
};
#undef OWNER

static const ObjectSchema ACTION_SCHEMA = {"action", sizeof(EnemyAction), FIELDS(ACTION_FIELDS)};

#define OWNER EnemyTrigger
#define TIMER_ONLY ONLY_FOR("when", 1 << TRIGGER_TIMER)
static const SchemaField TRIGGER_FIELDS[] = {
    {"name", N_("Name"), N_("Announced during the warning."), AT(name), STRING(60, "")},
    {"when", N_("When"),
     N_("On a timer, once at a health threshold, or on death. On death it can only summon and "
        "disable."),
     AT(event), ENUM(EVENT_KEYS), .required = true},
    {"every", N_("Every"), N_("Seconds from one firing to the next."), AT(interval_ticks),
     SECONDS(1, 600, 10 * DEFENSE_TICKS_PER_SECOND), .required = true, TIMER_ONLY},
    {"first", N_("First"),
     N_("Seconds from its spawn, or from taking this form, to the first firing. The same as every "
        "by default."),
     AT(first_tick), SECONDS(1, 600, 0), .derived = true, TIMER_ONLY},
    {"times", N_("Times"),
     N_("How often it fires; 0 for no limit. A timer that summons needs a limit."), AT(limit),
     INTEGER(0, 1000, 0), TIMER_ONLY},
    {"below", N_("Below"),
     N_("The warning starts when its hit points are at or below this percent."), AT(health_percent),
     INTEGER(1, 99, 50), .required = true, ONLY_FOR("when", 1 << TRIGGER_HEALTH)},
    {"warning", N_("Warning"),
     N_("Seconds for which it is announced before it fires. By default 1.5, or a timer's every or "
        "first if that is less."),
     AT(warning_ticks), SECONDS(0, 60, DEFAULT_WARNING_TICKS), .derived = true,
     ONLY_FOR("when", 1 << TRIGGER_TIMER | 1 << TRIGGER_HEALTH)},
    {"actions", N_("Actions"), N_("Run in order when it fires."), AT(actions),
     COUNTED_BY(action_count), .is_inline = true, .required = true,
     ARRAY(1, TRIGGER_ACTIONS_MAX, OBJECT(ACTION_SCHEMA))},
};
#undef OWNER

static bool check_actions(PackReader *reader, const Json *actions, const EnemyTrigger *trigger) {
    for (int32_t i = 0; i < trigger->action_count; i++) {
        EnemyActionKind kind = trigger->actions[i].kind;
        int32_t offset = json_get_member(&actions->items[i], "do")->offset;
        if (trigger->event == TRIGGER_DEATH && kind != ENEMY_ACTION_SUMMON &&
            kind != ENEMY_ACTION_DISABLE) {
            return reader_report(
                reader, offset, PACK_ERROR_INVALID_ACTION,
                MSG("\"{action}\" has no effect on death; choose from summon, disable",
                    ARG_TEXT("action", ACTION_KEYS[kind])));
        }
        if (kind == ENEMY_ACTION_FORM && i < trigger->action_count - 1) {
            return reader_report(reader, offset, PACK_ERROR_INVALID_ACTION,
                                 MSG("\"form\" must be the last action of its trigger"));
        }
    }
    return true;
}

static bool finalize_trigger(PackReader *reader, const Json *json, void *object) {
    EnemyTrigger *trigger = object;
    if (trigger->event == TRIGGER_TIMER) {
        if (!trigger->first_tick) trigger->first_tick = trigger->interval_ticks;
        int32_t longest_warning = min32(trigger->first_tick, trigger->interval_ticks);
        const Json *warning = json_get_member(json, "warning");
        if (warning && trigger->warning_ticks > longest_warning) {
            return reader_report(reader, warning->offset, PACK_ERROR_WARNING_TOO_LONG,
                                 MSG("\"warning\" must not be above \"every\" or \"first\""));
        }
        trigger->warning_ticks = min32(trigger->warning_ticks, longest_warning);
    }
    return check_actions(reader, json_get_member(json, "actions"), trigger);
}

const ObjectSchema TRIGGER_SCHEMA = {"trigger", sizeof(EnemyTrigger), FIELDS(TRIGGER_FIELDS),
                                     .finalize = finalize_trigger};
