#include "defense/load/enemy_graph.h"

#include "defense/load/pack_diagnostics.h"

/* A bit for each enemy kind. */
typedef uint64_t EnemyMask;

typedef struct {
    PackReader *reader;
    const Json *list;
    EnemyKind *enemies;
    int32_t count;
    /* For each kind, those that it reaches in one or more steps: by forms alone, and by any edge.
     */
    EnemyMask forms[ENEMY_KINDS_MAX], reachable[ENEMY_KINDS_MAX];
} EnemyGraph;

static EnemyMask get_bit(int32_t kind) {
    return UINT64_C(1) << kind;
}

/* ---- Children ---- */

/* The `total_hp` of an enemy on the current path of the depth-first search. */
constexpr int32_t IN_PROGRESS = -1;

static int32_t get_child_offset(const EnemyGraph *graph, int32_t kind, int32_t group) {
    return json_get_member(&graph->list->items[kind], "children")->items[group].offset;
}

static bool compute_child_totals(const EnemyGraph *graph, int32_t kind) {
    EnemyKind *enemy = &graph->enemies[kind];
    if (enemy->total_hp) return true;
    enemy->total_hp = IN_PROGRESS;
    int64_t lives = enemy->lives, hp = enemy->hp;
    for (int32_t i = 0; i < enemy->child_group_count; i++) {
        ChildGroup group = enemy->children[i];
        const EnemyKind *child = &graph->enemies[group.enemy];
        int32_t offset = get_child_offset(graph, kind, i);
        if (child->total_hp == IN_PROGRESS) {
            return reader_report(graph->reader, offset, PACK_ERROR_CHILD_CYCLE,
                                 MSG("\"{key}\" contains itself, by way of \"{parent}\"",
                                     ARG_TEXT("key", child->key), ARG_TEXT("parent", enemy->key)));
        }
        if ((child->movement == MOVE_AIR) != (enemy->movement == MOVE_AIR)) {
            return reader_report(
                graph->reader, offset, PACK_ERROR_CHILD_MOVEMENT,
                MSG("\"{key}\" and its child \"{child}\" must both fly, or both walk",
                    ARG_TEXT("key", enemy->key), ARG_TEXT("child", child->key)));
        }
        if (!compute_child_totals(graph, group.enemy)) return false;
        lives += (int64_t)group.count * child->total_lives;
        hp += (int64_t)group.count * child->total_hp;
    }
    enemy->total_lives = clamp32(lives, 0, LIVES_MAX);
    enemy->total_hp = clamp32(hp, 1, HP_MAX);
    return true;
}

/* ---- Reachability ---- */

static void compute_transitive_closure(EnemyMask *edges, int32_t count) {
    for (int32_t via = 0; via < count; via++)
        for (int32_t from = 0; from < count; from++)
            if (edges[from] & get_bit(via)) edges[from] |= edges[via];
}

static void compute_reachability(EnemyGraph *graph) {
    for (int32_t kind = 0; kind < graph->count; kind++) {
        const EnemyKind *enemy = &graph->enemies[kind];
        for (int32_t i = 0; i < enemy->child_group_count; i++)
            graph->reachable[kind] |= get_bit(enemy->children[i].enemy);
        for (int32_t i = 0; i < enemy->trigger_count; i++) {
            for (int32_t j = 0; j < enemy->triggers[i].action_count; j++) {
                const EnemyAction *action = &enemy->triggers[i].actions[j];
                if (action->kind == ENEMY_ACTION_FORM) graph->forms[kind] |= get_bit(action->enemy);
                if (action->kind == ENEMY_ACTION_SUMMON)
                    graph->reachable[kind] |= get_bit(action->enemy);
            }
        }
        graph->reachable[kind] |= graph->forms[kind];
    }
    compute_transitive_closure(graph->forms, graph->count);
    compute_transitive_closure(graph->reachable, graph->count);
}

/* Returns whether `kind` can turn back into every kind that can turn into it. */
static bool is_initial_form(const EnemyGraph *graph, int32_t kind) {
    for (int32_t other = 0; other < graph->count; other++)
        if (graph->forms[other] & get_bit(kind) && !(graph->forms[kind] & get_bit(other)))
            return false;
    return true;
}

static int32_t find_base_form(const EnemyGraph *graph, int32_t kind) {
    for (int32_t other = 0; other < graph->count; other++)
        if (graph->forms[other] & get_bit(kind) && is_initial_form(graph, other)) return other;
    return kind;
}

/* ---- Bounds ---- */

/* Returns why `trigger` of `kind` can summon `summoned` without bound, or nullptr. The msgid has
 * the arguments {key} and {other}. */
static const char *find_unbounded_summon(const EnemyGraph *graph, int32_t kind,
                                         const EnemyTrigger *trigger, int32_t summoned) {
    if (graph->reachable[summoned] & get_bit(kind))
        return N_("\"{key}\" could summon without bound: it summons \"{other}\", which leads to "
                  "another \"{key}\"");
    if (trigger->event == TRIGGER_TIMER && !trigger->limit)
        return N_("\"{key}\" could summon without bound: the timer that summons \"{other}\" needs "
                  "\"times\"");
    if (graph->forms[kind] & get_bit(kind))
        return N_(
            "\"{key}\" could summon without bound: it summons \"{other}\" in a cycle of forms");
    return nullptr;
}

static bool report_unbounded(const EnemyGraph *graph, int32_t offset, const char *msgid,
                             int32_t kind, int32_t other) {
    return reader_report(graph->reader, offset, PACK_ERROR_UNBOUNDED_SUMMON,
                         MSG_FROM(msgid, ARG_TEXT("key", graph->enemies[kind].key),
                                  ARG_TEXT("other", graph->enemies[other].key)));
}

static bool check_summons(const EnemyGraph *graph, int32_t kind) {
    const EnemyKind *enemy = &graph->enemies[kind];
    const Json *triggers = json_get_member(&graph->list->items[kind], "triggers");
    for (int32_t i = 0; i < enemy->trigger_count; i++) {
        const EnemyTrigger *trigger = &enemy->triggers[i];
        for (int32_t j = 0; j < trigger->action_count; j++) {
            const EnemyAction *action = &trigger->actions[j];
            if (action->kind != ENEMY_ACTION_SUMMON) continue;
            const char *msgid = find_unbounded_summon(graph, kind, trigger, action->enemy);
            if (msgid)
                return report_unbounded(graph, triggers->items[i].offset, msgid, kind,
                                        action->enemy);
        }
    }
    return true;
}

/* Rejects a cycle of children and forms. The other cycles have been reported before. */
static bool check_children(const EnemyGraph *graph, int32_t kind) {
    const EnemyKind *enemy = &graph->enemies[kind];
    for (int32_t i = 0; i < enemy->child_group_count; i++) {
        int32_t child = enemy->children[i].enemy;
        if (!(graph->reachable[child] & get_bit(kind))) continue;
        return report_unbounded(graph, get_child_offset(graph, kind, i),
                                N_("\"{key}\" could split without bound: its child \"{other}\" "
                                   "leads to another \"{key}\""),
                                kind, child);
    }
    return true;
}

/* ---- Population ---- */

static bool compute_population(const EnemyGraph *graph, int32_t kind);

/* Adds the population of `count` enemies of `kind` to `*total`. */
static bool add_population(const EnemyGraph *graph, int32_t kind, int64_t count, int64_t *total) {
    if (!compute_population(graph, kind)) return false;
    *total += count * graph->enemies[kind].max_population;
    return true;
}

/* Adds what `form` summons while it lives to `*summoned`, and what replaces it to `*remains`. */
static bool count_offspring(const EnemyGraph *graph, const EnemyKind *form, int64_t *summoned,
                            int64_t *remains) {
    for (int32_t i = 0; i < form->child_group_count; i++)
        if (!add_population(graph, form->children[i].enemy, form->children[i].count, remains))
            return false;
    for (int32_t i = 0; i < form->trigger_count; i++) {
        const EnemyTrigger *trigger = &form->triggers[i];
        for (int32_t j = 0; j < trigger->action_count; j++) {
            const EnemyAction *action = &trigger->actions[j];
            if (action->kind == ENEMY_ACTION_SUMMON &&
                !add_population(graph, action->enemy,
                                (int64_t)action->count * max32(trigger->limit, 1),
                                trigger->event == TRIGGER_DEATH ? remains : summoned))
                return false;
        }
    }
    return true;
}

/* An enemy can summon in every one of its forms, but it dies in only one. The recursion ends
 * because no cycle contains a child or a summon. */
static bool compute_population(const EnemyGraph *graph, int32_t kind) {
    EnemyKind *enemy = &graph->enemies[kind];
    if (enemy->max_population) return true;
    int64_t summoned = 0, most_remains = 1;
    for (int32_t form = 0; form < graph->count; form++) {
        if (form != kind && !(graph->forms[kind] & get_bit(form))) continue;
        int64_t remains = 0;
        if (!count_offspring(graph, &graph->enemies[form], &summoned, &remains)) return false;
        if (remains > most_remains) most_remains = remains;
    }
    int64_t population = summoned + most_remains;
    if (population <= ENEMIES_MAX) {
        enemy->max_population = (int32_t)population;
        return true;
    }
    int32_t offset = graph->list->items[kind].offset;
    if (enemy->trigger_count) {
        return reader_report(
            graph->reader, offset, PACK_ERROR_TOO_MANY_CHILDREN,
            MSGN("with its summons, \"{key}\" can become {count} enemy, and the limit is {limit}",
                 "with its summons, \"{key}\" can become {count} enemies, and the limit is {limit}",
                 population, ARG_TEXT("key", enemy->key), ARG_INT("count", population),
                 ARG_INT("limit", ENEMIES_MAX)));
    }
    return reader_report(graph->reader, offset, PACK_ERROR_TOO_MANY_CHILDREN,
                         MSGN("\"{key}\" splits into {count} enemy, and the limit is {limit}",
                              "\"{key}\" splits into {count} enemies, and the limit is {limit}",
                              population, ARG_TEXT("key", enemy->key), ARG_INT("count", population),
                              ARG_INT("limit", ENEMIES_MAX)));
}

static bool run_for_each_kind(const EnemyGraph *graph, bool (*step)(const EnemyGraph *, int32_t)) {
    for (int32_t kind = 0; kind < graph->count; kind++)
        if (!step(graph, kind)) return false;
    return true;
}

bool enemy_graph_compute_totals(PackReader *reader, const Json *json, Pack *pack) {
    EnemyGraph graph = {reader, json, (EnemyKind *)pack->enemies, pack->enemy_count};
    compute_reachability(&graph);
    for (int32_t kind = 0; kind < graph.count; kind++)
        graph.enemies[kind].base_form = find_base_form(&graph, kind);
    return run_for_each_kind(&graph, compute_child_totals) &&
           run_for_each_kind(&graph, check_summons) && run_for_each_kind(&graph, check_children) &&
           run_for_each_kind(&graph, compute_population);
}
