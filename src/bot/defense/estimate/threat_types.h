/* An approximation of the coming waves, for estimating damage. It owns no memory, and omits what
 * exceeds its limits. threat_model.h fills it. */
#pragma once

#include "defense/defense.h"

constexpr int32_t THREATS_MAX = 96;
constexpr int32_t THREAT_LAYERS_MAX = 320;
constexpr int32_t THREAT_CLASSES_MAX = 48;
constexpr int32_t ROUTES_MAX = 2 * MAP_ENTRIES_MAX;

/* Each map entry has a route on the ground and a straight one through the air. */
static inline int32_t route_get_index(int32_t entry, bool is_straight) {
    return 2 * entry + is_straight;
}

static inline bool route_is_straight(int32_t route) {
    return route % 2;
}

/* The enemies on one route that the same attacks can target and that effects treat alike. */
typedef struct {
    int32_t route;
    bool flying, stealth, boss;
    uint32_t immunities; /* A bit for each damage type whose attacks have no effect at all. */
    float weight;        /* The sum over its layers, by which the next two are averaged. */
    float density;       /* Enemies per cell of the route. */
    float speed;         /* Cells per second. */
} ThreatClass;

/* A group of one enemy kind from one entry. */
typedef struct {
    float count;   /* Scaled up, as if all concurrent enemies were of this kind. */
    float seconds; /* From the first spawn to the last. */
    float weight;  /* Its relative importance. */
    /* The part of its fire that an attack on both ground and air gives to the threat's own level.
     */
    float level_share;
    int32_t first_layer, end_layer; /* A half-open range of ThreatModel.layers. */
} Threat;

/* A shield, or an enemy kind that a threat is, becomes, summons or splits into, merged with its
 * chain of single children. */
typedef struct {
    int32_t threat, class_index;
    float copies; /* For each enemy of the threat. */
    float hp;
    float chain_hp; /* The most that one hit can remove, through each first child. */
    float healing;  /* The hit points that all its copies in the threat regain unless poisoned. */
    float speed;
    float kill_count; /* That pay cash; 0 unless it is in the first wave. */
    int32_t armor;
    bool is_shield;
    int16_t resistances[DAMAGE_TYPES_MAX];
} ThreatLayer;

typedef struct {
    Threat threats[THREATS_MAX];
    ThreatLayer layers[THREAT_LAYERS_MAX];
    ThreatClass classes[THREAT_CLASSES_MAX];
    int32_t threat_count, layer_count, class_count;
    Mechanics mechanics;
    float income; /* The total cash that the first wave pays. */
} ThreatModel;

/* Returns the hit points that the defense must remove from all copies of `layer`. */
static inline float threat_layer_get_total_hp(const ThreatModel *model, const ThreatLayer *layer) {
    return model->threats[layer->threat].count * layer->copies * layer->hp + layer->healing;
}

/* Returns how many copies of `layer` from one enemy are released and alive at one time. */
static inline float threat_layer_get_cluster_size(const ThreatLayer *layer) {
    return layer->copies > 2 ? layer->copies / 2 : 1;
}

static inline uint32_t threat_class_get_immunities(const int16_t *resistances) {
    uint32_t immunities = 0;
    for (int32_t type = 0; type < DAMAGE_TYPES_MAX; type++)
        immunities |= (uint32_t)(resistances[type] == 100) << type;
    return immunities;
}

static inline bool attack_can_hit(const TowerStats *stats, bool flying) {
    return flying ? stats->values[STAT_HITS_AIR] && !stats->values[STAT_TRAPS]
                  : stats->values[STAT_HITS_GROUND];
}

static inline bool attack_can_affect(const TowerStats *stats, const ThreatClass *threat_class) {
    return attack_can_hit(stats, threat_class->flying) &&
           !(threat_class->immunities >> stats->values[STAT_DAMAGE_TYPE] & 1);
}

/* Whether the attack needs no other tower to reveal enemies with stealth. */
static inline bool attack_finds_stealth(const TowerStats *stats) {
    return stats->values[STAT_DETECT] || stats->values[STAT_TRAPS];
}

static inline float ticks_to_seconds(int32_t ticks) {
    return (float)ticks / DEFENSE_TICKS_PER_SECOND;
}
