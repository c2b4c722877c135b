#include "art/models/builtin_models.h"
#include "art/models/hero_models.h"
#include "art/vector.h"
#include "base/integer_math.h"
#include "defense/load/pack_loader.h"
#include "support/check.h"

#include <string.h>

constexpr int32_t TOWER_TRIANGLES_MAX = 2500;
constexpr int32_t BALLOON_TRIANGLES_MAX = 330;
constexpr int32_t LOW_TRIANGLES_MAX = 48;

#define FOR_EACH_MODEL_NAME(sort, name)                                                            \
    for (int32_t index = 0; ((name) = builtin_models_get_name(sort, index)); index++)

#define REQUIRE(condition, model)                                                                  \
    if (!(condition)) fail_msg("%s: %s", model, #condition)

static bool is_listed(ModelCategory category, const char *expected) {
    const char *name;
    FOR_EACH_MODEL_NAME(category, name) if (strcmp(name, expected) == 0) return true;
    return false;
}

static int32_t count_triangles(const RigidModel *rigid_model) {
    int32_t vertices = 0;
    for (int32_t i = 0; i < rigid_model->part_count; i++)
        vertices += rigid_model->parts[i].mesh.vertex_count;
    return vertices / 3;
}

static bool have_equal_meshes(const RigidModel *a, const RigidModel *b) {
    if (a->part_count != b->part_count) return false;
    for (int32_t i = 0; i < a->part_count; i++) {
        const Mesh *one = &a->parts[i].mesh, *other = &b->parts[i].mesh;
        if (one->vertex_count != other->vertex_count) return false;
        size_t bytes = (size_t)one->vertex_count * sizeof(Vertex);
        if (bytes && memcmp((const char *)one->vertices, (const char *)other->vertices, bytes) != 0)
            return false;
    }
    return true;
}

/* Requires whole, non-degenerate triangles, with unit normals on their front side. */
static void require_valid_mesh(const Mesh *mesh, const char *model) {
    REQUIRE(mesh->vertex_count % 3 == 0, model);
    for (int32_t i = 0; i < mesh->vertex_count; i++) {
        const Vertex *corners = &mesh->vertices[i - i % 3], *vertex = &mesh->vertices[i];
        Vec3 face_normal = vec3_cross(vec3_sub(corners[1].position, corners[0].position),
                                      vec3_sub(corners[2].position, corners[0].position));
        Vec3 normal = {vertex->normal[0], vertex->normal[1], vertex->normal[2]};
        REQUIRE(fabsf(vec3_length(normal) - 127) < 2, model);
        REQUIRE(vec3_dot(face_normal, normal) > 0, model);
        REQUIRE(vertex->surface < SURFACE_COUNT, model);
    }
}

static void require_valid_model(const RigidModel *rigid_model, const char *model) {
    for (int32_t i = 0; i < rigid_model->part_count; i++) {
        const ModelPart *part = &rigid_model->parts[i];
        require_valid_mesh(&part->mesh, model);
        REQUIRE(part->parent >= -1 && part->parent < i, model);
        REQUIRE(i == 0 ||
                    (part->mesh.vertex_count > 0 && fabsf(vec3_length(part->axis) - 1) < 0.001f),
                model);
    }
}

TEST(built_in_packs_name_only_models_that_exist) {
    int checked_count = 0;
    for (const EmbeddedFile *file = BUILT_IN_PACKS; file->name; file++) {
        Pack *pack = pack_load_built_in(file->name);
        for (int32_t i = 0; i < pack->tower_count + pack->hero_count; i++, checked_count++) {
            const Appearance *look = &pack->towers[i].appearance;
            REQUIRE(is_listed(MODEL_CATEGORY_TOWER, look->model), look->model);
            const char *const without_mesh[] = {"", "ring", "beam", "laser", "lightning"};
            bool is_known = is_listed(MODEL_CATEGORY_SHOT, look->shot);
            for (int j = 0; j < COUNT_OF(without_mesh); j++)
                is_known |= strcmp(look->shot, without_mesh[j]) == 0;
            REQUIRE(is_known, look->shot);
        }
        for (int32_t i = 0; i < pack->enemy_count; i++, checked_count++)
            REQUIRE(is_listed(MODEL_CATEGORY_ENEMY, pack->enemies[i].appearance.model),
                    pack->enemies[i].appearance.model);
        pack_destroy(pack);
    }
    assert_true(checked_count >= 39);
}

TEST(every_rank_of_every_tower_is_valid_and_distinct) {
    const char *name;
    FOR_EACH_MODEL_NAME(MODEL_CATEGORY_TOWER, name) {
        /* All pairs but the last, since only one branch can reach rank 3. */
        RigidModel towers[15];
        for (int i = 0; i < COUNT_OF(towers); i++) {
            RigidModel *tower = &towers[i];
            builtin_models_build_tower(tower, name, i / 4, i % 4, -1);
            require_valid_model(tower, name);
            REQUIRE(count_triangles(tower) <= TOWER_TRIANGLES_MAX, name);
            REQUIRE(tower->height > 0.45f && tower->height < 1.9f, name);
            REQUIRE(tower->radius > 0.4f && tower->radius < 0.9f, name);
            for (int j = 0; j < i; j++) REQUIRE(!have_equal_meshes(tower, &towers[j]), name);
        }
        for (int i = 0; i < COUNT_OF(towers); i++) rigid_model_free(&towers[i]);
    }
}

TEST(enemies_are_valid_and_keep_their_size_at_low_detail) {
    const char *name;
    FOR_EACH_MODEL_NAME(MODEL_CATEGORY_ENEMY, name) {
        RigidModel full, low;
        builtin_models_build_enemy(&full, name, MODEL_DETAIL_FULL, -1);
        builtin_models_build_enemy(&low, name, MODEL_DETAIL_LOW, -1);
        require_valid_model(&full, name);
        require_valid_model(&low, name);
        bool is_balloon = full.hover_height > 0 && full.part_count == 1;
        REQUIRE(count_triangles(&full) <= (is_balloon ? BALLOON_TRIANGLES_MAX : 1200), name);
        REQUIRE(low.part_count == 1 && count_triangles(&low) <= LOW_TRIANGLES_MAX, name);
        REQUIRE(low.radius > full.radius / 2 && low.radius < full.radius * 1.3f, name);
        rigid_model_free(&full);
        rigid_model_free(&low);
    }
}

TEST(shots_are_valid_and_small) {
    const char *name;
    FOR_EACH_MODEL_NAME(MODEL_CATEGORY_SHOT, name) {
        Mesh mesh;
        builtin_models_build_shot(&mesh, name, -1);
        require_valid_mesh(&mesh, name);
        REQUIRE(mesh.vertex_count > 0 && mesh.vertex_count <= 3 * 100, name);
        mesh_free(&mesh);
    }
}

TEST(props_are_valid_and_fit_in_a_cell) {
    const char *name;
    FOR_EACH_MODEL_NAME(MODEL_CATEGORY_PROP, name) {
        RigidModel prop;
        builtin_models_build_prop(&prop, name, -1);
        require_valid_model(&prop, name);
        bool is_trap = strstr(name, "-trap");
        REQUIRE(count_triangles(&prop) <= (is_trap ? 200 : 800), name);
        REQUIRE(prop.radius > 0.3f && prop.radius < 0.71f, name);
        REQUIRE(is_trap ? prop.height < 0.42f : prop.height > 0.5f, name);
        rigid_model_free(&prop);
    }
}

static bool has_motion(const RigidModel *model, PartMotion motion) {
    for (int32_t i = 0; i < model->part_count; i++)
        if (model->parts[i].motion == motion) return true;
    return false;
}

TEST(a_hero_aims_walks_attacks_and_gains_equipment_at_each_of_five_levels) {
    for (const ModelDefinition *definition = HERO_MODELS; definition->name; definition++) {
        const char *name = definition->name;
        int32_t previous_triangle_count = 0;
        float previous_height = 0;
        for (int32_t level = 1; level <= HERO_LEVELS_MAX; level++) {
            int32_t ranks[BRANCH_COUNT];
            hero_level_to_ranks(level, ranks);
            RigidModel hero;
            builtin_models_build_tower(&hero, name, ranks[0], ranks[1], -1);
            REQUIRE(has_motion(&hero, MOTION_AIM) && has_motion(&hero, MOTION_STRIDE) &&
                        has_motion(&hero, MOTION_RECOIL),
                    name);
            REQUIRE(hero.height > previous_height, name);
            REQUIRE(level > 5 || count_triangles(&hero) > previous_triangle_count, name);
            previous_height = hero.height;
            previous_triangle_count = count_triangles(&hero);
            rigid_model_free(&hero);
        }
    }
}

TEST(the_phases_of_a_boss_differ_in_shape_and_not_only_in_color) {
    const char *const names[][3] = {{"hive-queen", "hive-queen-2", "hive-queen-3"},
                                    {"dust-baron", "dust-baron-2", "dust-baron-3"},
                                    {"leviathan", "leviathan-2", "leviathan-3"},
                                    {"storm-king", "storm-king-2", "storm-king-3"}};
    for (int boss = 0; boss < COUNT_OF(names); boss++) {
        RigidModel phases[3];
        for (int i = 0; i < COUNT_OF(phases); i++) {
            const char *name = names[boss][i];
            builtin_models_build_enemy(&phases[i], name, MODEL_DETAIL_FULL, 0x808080);
            REQUIRE(phases[i].radius > 1.1f, name);
            for (int j = 0; j < i; j++)
                REQUIRE(count_triangles(&phases[i]) != count_triangles(&phases[j]), name);
        }
        for (int i = 0; i < COUNT_OF(phases); i++) rigid_model_free(&phases[i]);
    }
}

static void build_model(RigidModel *rigid_model, ModelCategory category, const char *name,
                        int32_t color) {
    if (category == MODEL_CATEGORY_TOWER)
        builtin_models_build_tower(rigid_model, name, 0, 0, color);
    else
        builtin_models_build_enemy(rigid_model, name, MODEL_DETAIL_FULL, color);
}

static bool builds_equal_meshes(ModelCategory category, const char *name, const char *other_name,
                                int32_t other_color) {
    RigidModel one, other;
    build_model(&one, category, name, -1);
    build_model(&other, category, other_name, other_color);
    bool are_equal = have_equal_meshes(&one, &other);
    rigid_model_free(&one);
    rigid_model_free(&other);
    return are_equal;
}

TEST(a_pack_can_recolor_every_model) {
    const char *name;
    for (ModelCategory category = MODEL_CATEGORY_TOWER; category <= MODEL_CATEGORY_ENEMY;
         category++)
        FOR_EACH_MODEL_NAME(category, name)
    REQUIRE(!builds_equal_meshes(category, name, name, 0x000000), name);
}

TEST(an_unknown_name_gives_the_fallback_model) {
    assert_true(builds_equal_meshes(MODEL_CATEGORY_TOWER, "classic-gun", "trebuchet", -1));
    assert_true(builds_equal_meshes(MODEL_CATEGORY_ENEMY, "rose", "", -1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_packs_name_only_models_that_exist),
        cmocka_unit_test(every_rank_of_every_tower_is_valid_and_distinct),
        cmocka_unit_test(enemies_are_valid_and_keep_their_size_at_low_detail),
        cmocka_unit_test(shots_are_valid_and_small),
        cmocka_unit_test(props_are_valid_and_fit_in_a_cell),
        cmocka_unit_test(a_hero_aims_walks_attacks_and_gains_equipment_at_each_of_five_levels),
        cmocka_unit_test(the_phases_of_a_boss_differ_in_shape_and_not_only_in_color),
        cmocka_unit_test(a_pack_can_recolor_every_model),
        cmocka_unit_test(an_unknown_name_gives_the_fallback_model),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
