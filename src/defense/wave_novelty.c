#include "defense/wave_novelty.h"

#include "defense/enemy_traits.h"

/* The most spawns that one search generates. */
static constexpr int32_t SEARCHED_SPAWNS_MAX = 100'000;

static void add_enemy(const Pack *pack, int32_t kind, int32_t trait_set, WaveNovelty *contents) {
    enemy_profile_add_related_kinds(pack, kind, &contents->kinds);
    contents->traits |= enemy_traits_combine(pack, kind, trait_set).mask;
}

static void add_preview(const Pack *pack, const WavePreview *preview, WaveNovelty *contents) {
    for (int32_t i = 0; i < preview->line_count; i++)
        add_enemy(pack, preview->lines[i].kind, preview->lines[i].trait_set, contents);
}

WaveNovelty wave_novelty_find(const Defense *game, int32_t round, const WavePreview *preview) {
    const Pack *pack = defense_get_pack(game);
    const Map *map = defense_get_map(game);
    WaveNovelty coming = {}, earlier = {};
    add_preview(pack, preview, &coming);
    for (int32_t i = 0; i < min32(round - 1, map->wave_count); i++)
        for (int32_t j = 0; j < map->waves[i].group_count; j++)
            add_enemy(pack, map->waves[i].groups[j].enemy, map->waves[i].groups[j].trait_set,
                      &earlier);

    /* The latest waves of a formula are the most similar, so this loop usually ends at once. */
    int32_t spawn_count = 0;
    for (int32_t i = round - 1; i > map->wave_count && coming.kinds & ~earlier.kinds; i--) {
        if (spawn_count + preview->enemy_count > SEARCHED_SPAWNS_MAX) return (WaveNovelty){};
        WavePreview previous;
        defense_preview_wave(game, i, &previous);
        add_preview(pack, &previous, &earlier);
        spawn_count += previous.enemy_count;
    }
    return (WaveNovelty){coming.kinds & ~earlier.kinds, coming.traits & ~earlier.traits};
}
