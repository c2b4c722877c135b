#include "defense/load/pack_image.h"
#include "defense/load/pack_load_job.h"
#include "defense/load/pack_loader.h"
#include "support/check.h"

#include <string.h>

/* An equal string at another address, or two null pointers. */
static void assert_string_copied(const char *copy, const char *original) {
    if (!original) {
        assert_null(copy);
        return;
    }
    assert_ptr_not_equal(copy, original);
    assert_string_equal(copy, original);
}

#define ASSERT_NAMES_COPIED(copy, original)                                                        \
    do {                                                                                           \
        assert_string_copied((copy)->key, (original)->key);                                        \
        assert_string_copied((copy)->name, (original)->name);                                      \
        assert_string_copied((copy)->description, (original)->description);                        \
    } while (0)

static void assert_appearance_copied(const Appearance *copy, const Appearance *original) {
    assert_string_copied(copy->model, original->model);
    assert_string_copied(copy->shot, original->shot);
    assert_string_copied(copy->sound, original->sound);
    assert_int_equal(copy->color, original->color);
}

static void assert_tower_copied(const TowerKind *copy, const TowerKind *original) {
    ASSERT_NAMES_COPIED(copy, original);
    assert_appearance_copied(&copy->appearance, &original->appearance);
    assert_memory_equal(copy->stats, original->stats, sizeof copy->stats);
    for (int32_t i = 0; i < BRANCH_COUNT; i++) {
        const UpgradeBranch *branch = &copy->branches[i], *expected = &original->branches[i];
        assert_string_copied(branch->name, expected->name);
        for (int32_t rank = 0; rank < RANK_MAX; rank++) {
            assert_string_copied(branch->ranks[rank].name, expected->ranks[rank].name);
            assert_string_copied(branch->ranks[rank].description,
                                 expected->ranks[rank].description);
        }
    }
}

static void assert_map_copied(const Map *copy, const Map *original) {
    ASSERT_NAMES_COPIED(copy, original);
    assert_string_copied(copy->theme, original->theme);
    assert_memory_equal(copy->tiles, original->tiles,
                        (size_t)(original->width * original->height) * sizeof(Tile));
    for (int32_t i = 0; i < original->road_count; i++)
        assert_memory_equal(copy->roads[i].corners, original->roads[i].corners,
                            (size_t)original->roads[i].corner_count * sizeof(Cell));
    assert_int_equal(copy->wave_count, original->wave_count);
    for (int32_t i = 0; i < original->wave_count; i++) {
        assert_string_copied(copy->waves[i].note, original->waves[i].note);
        assert_memory_equal(copy->waves[i].groups, original->waves[i].groups,
                            (size_t)original->waves[i].group_count * sizeof(WaveGroup));
    }
}

static void assert_pack_copied(const Pack *copy, const Pack *original) {
    ASSERT_NAMES_COPIED(copy, original);
    assert_string_copied(copy->source, original->source);
    assert_int_equal(copy->fingerprint, original->fingerprint);
    assert_memory_equal(&copy->rules, &original->rules, sizeof copy->rules);
    assert_string_copied(copy->terminology.wave, original->terminology.wave);
    assert_string_copied(copy->terminology.enemy, original->terminology.enemy);
    assert_string_copied(copy->terminology.enemies, original->terminology.enemies);
    assert_string_copied(copy->terminology.kills, original->terminology.kills);
    for (int32_t i = 0; i < original->tower_count; i++)
        assert_tower_copied(&copy->towers[i], &original->towers[i]);
    for (int32_t i = 0; i < original->enemy_count; i++) {
        ASSERT_NAMES_COPIED(&copy->enemies[i], &original->enemies[i]);
        assert_appearance_copied(&copy->enemies[i].appearance, &original->enemies[i].appearance);
    }
    for (int32_t i = 0; i < original->map_count; i++)
        assert_map_copied(&copy->maps[i], &original->maps[i]);
}

/* AddressSanitizer reports any pointer that still refers to the destroyed original. */
TEST(clone_equals_and_outlives_its_original) {
    for (const EmbeddedFile *file = BUILT_IN_PACKS; file->name; file++) {
        Pack *original = pack_load_built_in(file->name), *expected = pack_load_built_in(file->name);
        Pack *clone = pack_clone(original);
        pack_destroy(original);
        assert_pack_copied(clone, expected);
        assert_true(clone->is_built_in);
        pack_destroy(clone);
        pack_destroy(expected);
    }
}

static const char SHARED_WAVES_PACK[] =
    "{\"key\": \"shared\", \"extends\": \"isles\", \"maps\": ["
    "{\"key\": \"a\", \"rows\": [\"S.E\"]},"
    "{\"key\": \"b\", \"rows\": [\"S..E\"], \"waves\": [{\"groups\": [{\"enemy\": \"rose\"}]}]},"
    "{\"key\": \"c\", \"rows\": [\"S...E\"]}]}";

static Pack *load_shared_waves_pack(void) {
    Pack *pack = pack_load(SHARED_WAVES_PACK, strlen(SHARED_WAVES_PACK), &(Error){});
    assert_non_null(pack);
    return pack;
}

TEST(shared_wave_lists_stay_shared) {
    Pack *original = load_shared_waves_pack(), *clone = pack_clone(original);
    assert_pack_copied(clone, original);
    assert_ptr_equal(clone->maps[0].waves, clone->maps[2].waves);
    assert_ptr_not_equal(clone->maps[0].waves, clone->maps[1].waves);
    pack_destroy(clone);
    pack_destroy(original);
}

TEST(map_image_omits_the_source_and_other_maps) {
    Pack *original = load_shared_waves_pack();
    Buffer image = {};
    pack_write_map_image(original, 2, &image);
    Pack *reduced = pack_read_image(image.data, image.length);
    assert_int_equal(reduced->fingerprint, original->fingerprint);
    assert_string_equal(reduced->source, "");
    assert_int_equal(reduced->map_count, original->map_count);
    assert_map_copied(&reduced->maps[2], &original->maps[2]);
    assert_string_equal(reduced->maps[1].key, "b");
    assert_null(reduced->maps[1].tiles);
    assert_null(reduced->maps[1].waves);
    pack_destroy(reduced);
    pack_destroy(original);
    buffer_free(&image);
}

TEST(image_is_read_at_any_alignment_but_only_whole) {
    Pack *original = pack_load_built_in("maze");
    Buffer bytes = {};
    buffer_append_string(&bytes, "odd");
    pack_write_image(original, &bytes);
    Pack *copy = pack_read_image(bytes.data + 3, bytes.length - 3);
    assert_pack_copied(copy, original);
    assert_null(pack_read_image(bytes.data + 3, bytes.length - 4));
    assert_null(pack_read_image(bytes.data + 3, 2));
    pack_destroy(copy);
    pack_destroy(original);
    buffer_free(&bytes);
}

TEST(load_job_returns_the_pack) {
    Buffer output = job_run(&PACK_LOAD_JOB, SHARED_WAVES_PACK, strlen(SHARED_WAVES_PACK));
    Error error = {};
    Pack *pack = pack_read_load_result(output.data, output.length, &error);
    assert_false(error_is_set(&error));
    assert_null(pack_read_load_result(output.data, output.length - 1, &error));
    assert_int_equal(error.code, PACK_ERROR_TRUNCATED_RESULT);
    buffer_free(&output);

    Pack *expected = load_shared_waves_pack();
    assert_pack_copied(pack, expected);
    pack_destroy(expected);
    pack_destroy(pack);
}

TEST(load_job_returns_the_same_error_as_a_direct_load) {
    static const char *const TEXTS[] = {"", "{\n\"key\": 5}"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Error error = {}, expected = {};
        assert_null(pack_load(TEXTS[i], strlen(TEXTS[i]), &expected));
        Buffer output = job_run(&PACK_LOAD_JOB, TEXTS[i], strlen(TEXTS[i]));
        assert_null(pack_read_load_result(output.data, output.length, &error));
        assert_int_equal(error.code, expected.code);
        assert_int_equal(error.line, i + 1);
        assert_int_equal(error.column, expected.column);
        assert_string_equal(error.message, expected.message);
        buffer_free(&output);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clone_equals_and_outlives_its_original),
        cmocka_unit_test(shared_wave_lists_stay_shared),
        cmocka_unit_test(map_image_omits_the_source_and_other_maps),
        cmocka_unit_test(image_is_read_at_any_alignment_but_only_whole),
        cmocka_unit_test(load_job_returns_the_pack),
        cmocka_unit_test(load_job_returns_the_same_error_as_a_direct_load),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
