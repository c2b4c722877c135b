#include "scene/shot_styles.h"

#include "base/integer_math.h"

#include <string.h>

constexpr int32_t FIRE_RING_TARGETS_MIN = 16;

// clang-format off
static const ShotStyle NAMED_STYLES[] = {
    /* name     rendering                 muzzle            impact                smoke  color     secs   arc    trail width */
    {"needle",  SHOT_RENDERING_MODEL,     PARTICLES_NONE,   PARTICLES_NONE,       false, 0xFFF3C8, 0.09f, 0.02f, 1.1f, 0.07f},
    {"petals",  SHOT_RENDERING_MODEL,     PARTICLES_NONE,   PARTICLES_NONE,       false, 0xFFB3D1, 0.16f, 0.04f, 0.6f, 0.09f},
    {"shell",   SHOT_RENDERING_MODEL,     PARTICLES_SMOKE,  PARTICLES_FIREBALL,   true,  0xFFB347, 0.3f,  0.3f,  1.5f, 0.1f},
    {"ring",    SHOT_RENDERING_SHOCKWAVE, PARTICLES_NONE,   PARTICLES_NONE,       false, 0xA8E8FF, 0,     0,     0,    0,     PARTICLES_SNOWFLAKE_RING},
    {"beam",    SHOT_RENDERING_BEAM,      PARTICLES_SPARKS, PARTICLES_SPARKS,     false, 0xFFD970, 0.26f, 0,     0,    0.13f},
    {"bullet",  SHOT_RENDERING_MODEL,     PARTICLES_NONE,   PARTICLES_SPARKS,     false, 0xFFD257, 0.08f, 0,     0.9f, 0.08f},
    {"flak",    SHOT_RENDERING_MODEL,     PARTICLES_NONE,   PARTICLES_SMOKE,      false, 0xFF9C54, 0.12f, 0.03f, 0.9f, 0.09f},
    {"flame",   SHOT_RENDERING_FLAME_JET, PARTICLES_NONE,   PARTICLES_FLAMES,     false, 0xFF6A24, 0.2f,  0.03f, 1.1f, 0.22f},
    {"frost",   SHOT_RENDERING_MODEL,     PARTICLES_NONE,   PARTICLES_SNOWFLAKES, false, 0x8FE0FF, 0.16f, 0.07f, 1.1f, 0.13f},
    {"laser",   SHOT_RENDERING_BEAM,      PARTICLES_NONE,   PARTICLES_SPARKS,     false, 0xFF4F9A, 0.17f, 0,     1.7f, 0.13f},
    {"inferno", SHOT_RENDERING_FLAME_JET, PARTICLES_FLAMES, PARTICLES_FIREBALL,   true,  0xFF4326, 0.26f, 0.14f, 1.3f, 0.4f},
    {"harpoon", SHOT_RENDERING_MODEL,     PARTICLES_NONE,   PARTICLES_SPARKS,     false, 0xF7E6C4, 0.14f, 0.05f, 1.6f, 0.05f},
    {"bird",    SHOT_RENDERING_MODEL,     PARTICLES_NONE,   PARTICLES_SHREDS,     false, 0xFBF8F2, 0.24f, 0.14f, 0.9f, 0.06f},
    {"lightning", SHOT_RENDERING_LIGHTNING, PARTICLES_SPARKS, PARTICLES_SPARKS,   false, 0x6FE0FF, 0.26f, 0,     0,    0.19f},
    {"flask",   SHOT_RENDERING_MODEL,     PARTICLES_NONE,   PARTICLES_SPLATTER,   false, 0x9BE52A, 0.3f,  0.34f, 0.9f, 0.1f},
    {"glow",    SHOT_RENDERING_MODEL,     PARTICLES_NONE,   PARTICLES_SPARKS,     false, 0xFFE98A, 0.18f, 0.03f, 1.2f, 0.15f},
    {"arrow",   SHOT_RENDERING_MODEL,     PARTICLES_NONE,   PARTICLES_NONE,       false, 0xD5FFF0, 0.11f, 0.06f, 1.2f, 0.05f},
    {"thorn",   SHOT_RENDERING_MODEL,     PARTICLES_NONE,   PARTICLES_SHREDS,     false, 0xF06AB0, 0.22f, 0.25f, 0.6f, 0.07f},
    {"fireball", SHOT_RENDERING_MODEL,    PARTICLES_FLAMES, PARTICLES_FIREBALL,   true,  0xFF7A24, 0.24f, 0.1f,  1.3f, 0.16f},
};
// clang-format on

const ShotStyle SHOT_STYLE_LIGHTNING = {.name = "",
                                        .rendering = SHOT_RENDERING_LIGHTNING,
                                        .muzzle_effect = PARTICLES_SPARKS,
                                        .impact_effect = PARTICLES_SPARKS,
                                        .color = 0x6F8CFF,
                                        .duration = 0.26f,
                                        .width = 0.19f};

static const ShotStyle FIRE_RING_STYLE = {.name = "",
                                          .rendering = SHOT_RENDERING_SHOCKWAVE,
                                          .color = 0xFF8A2B,
                                          .ring_effect = PARTICLES_FIRE_RING};

/* Without and with STAT_SPIN_UP. */
static const ShotStyle SUN_BEAM_STYLES[] = {
    {"", SHOT_RENDERING_SUN_BEAM, .impact_effect = PARTICLES_SPARKS, .color = 0xFFC83A,
     .duration = 0.3f, .width = 0.1f},
    {"", SHOT_RENDERING_SUN_BEAM, .impact_effect = PARTICLES_FLAMES, .color = 0xFFA526,
     .duration = 0.4f, .width = 0.22f},
};

static const ShotStyle *find_named_style(const char *name) {
    for (int i = 1; i < COUNT_OF(NAMED_STYLES); i++)
        if (strcmp(NAMED_STYLES[i].name, name) == 0) return &NAMED_STYLES[i];
    return &NAMED_STYLES[0];
}

const ShotStyle *shot_style_select(const Pack *pack, int32_t kind, const int32_t *ranks,
                                   AttackIndex attack) {
    const TowerKind *tower = &pack->towers[kind];
    const int32_t *stat = tower_kind_get_attack(tower, ranks, attack)->values;
    const ShotStyle *style =
        find_named_style(attack == ATTACK_MAIN ? tower->appearance.shot : tower->second_shot);
    if (stat[STAT_SHOT_SPEED] || stat[STAT_TRAPS]) return style;
    if (stat[STAT_CHAIN])
        return style->rendering == SHOT_RENDERING_LIGHTNING ? style : &SHOT_STYLE_LIGHTNING;
    if (stat[STAT_BURN] && stat[STAT_TARGETS] >= FIRE_RING_TARGETS_MIN) return &FIRE_RING_STYLE;
    if (style->rendering == SHOT_RENDERING_BEAM &&
        strcmp(pack->damage_types[stat[STAT_DAMAGE_TYPE]], "fire") == 0)
        return &SUN_BEAM_STYLES[stat[STAT_SPIN_UP] > 0];
    return style;
}
