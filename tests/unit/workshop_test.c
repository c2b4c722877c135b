#include "features/workshop/workshop_dialog.h"
#include "support/check.h"
#include "support/fake_tab.h"
#include "support/glb.h"

#include <stdio.h>
#include <string.h>

#define PINWHEEL_KEY "parapet/model/isles/tower/pinwheel"

static const GlbFragments TEXTURED_MODEL = {
    .primitives =
        "{'attributes':{'POSITION':0,'TEXCOORD_0':" UV_ACCESSOR "},'indices':1,'material':0}",
    .root_members = "'images':[{'uri':'Textures/colormap.png'}],'textures':[{'source':0}],"
                    "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],"
                    "'animations':[{'name':'<i>Wave','samplers':[{'input':2,'output':4}],"
                    "'channels':[{'sampler':0,'target':{'node':0,'path':'rotation'}}]},"
                    "{'name':'Walk','samplers':[{'input':2,'output':4}],"
                    "'channels':[{'sampler':0,'target':{'node':0,'path':'rotation'}}]}]"};

static FakeBrowser browser;

static Tab *open_tab(void) {
    return tab_open(&browser, "?clock=manual");
}

static int32_t get_first_enemy_target(const Tab *tab) {
    return catalog_get_game(tab->services.catalog, 0)->pack->tower_count;
}

static int close_browser(void **) {
    browser_free(&browser);
    browser = (FakeBrowser){};
    return 0;
}

static void drop_model(Tab *tab, const char *name, const GlbFragments *fragments) {
    Buffer file = {};
    glb_write(&file, fragments);
    tab_drop_file(tab, name, file.data, file.length);
    buffer_free(&file);
}

static void press_action(Tab *tab, WorkshopVerb verb, int32_t value, const char *text) {
    tab_press_action(tab, action_make_for_feature(FEATURE_WORKSHOP, (int32_t)verb, value), text);
}

static void apply_model(Tab *tab, int32_t target_index, const GlbFragments *fragments) {
    drop_model(tab, "mine.glb", fragments);
    press_action(tab, WORKSHOP_SELECT_TARGET, target_index, "");
    tab_click_button(tab, "Apply");
}

static void decode_image(Tab *tab) {
    size_t texture_size = tab_find_request(tab, SERVICE_DECODE_IMAGE)->limit;
    Rgba *pixels = NEW(Rgba, texture_size * texture_size);
    tab_respond(tab, SERVICE_DECODE_IMAGE, 1, pixels, texture_size * texture_size * sizeof *pixels);
    free(pixels);
    tab_run_until_idle(tab);
}

static const DrawList *draw_board(Tab *tab) {
    return scene_draw_frame(tab->services.scene, &(SceneFrame){.quality = QUALITY_HIGH});
}

static int32_t count_instances(Tab *tab) {
    int32_t count = 0;
    for (const CustomModel *custom = draw_board(tab)->custom_models; custom; custom = custom->next)
        count += custom->batches[MESH_LAYER_SHADOW_CASTING].count;
    return count;
}

static void build_pinwheel(Tab *tab) {
    tab_run_script(tab, "game isles seed=1");
    for (int32_t cell = 0; !defense_get_tower_count(tab->services.view->defense); cell++) {
        char line[40];
        snprintf(line, sizeof line, "build pinwheel %d %d", cell % 16, cell / 16);
        tab_run_script(tab, line);
    }
}

static const char *get_dialog(Tab *tab) {
    return tab_get_panel(tab, "dialog");
}

TEST(a_model_survives_a_reload_until_it_is_reset_and_never_changes_the_hash) {
    Tab *tab = open_tab();
    build_pinwheel(tab);
    uint64_t hash = run_hash_state(tab_get_run(tab));
    drop_model(tab, "<b>.glb", &(GlbFragments){});
    assert_contains(get_dialog(tab), "&#60;b");
    assert_int_equal(count_instances(tab), 0);
    press_action(tab, WORKSHOP_CHANGE_SETTING, MODEL_SETTING_SCALE, "150");
    tab_click_button(tab, "Apply");
    assert_int_equal(count_instances(tab), 1);
    tab_reload(tab);
    assert_int_equal(count_instances(tab), 1);
    assert_int_equal(run_hash_state(tab_get_run(tab)), hash);

    press_action(tab, WORKSHOP_OPEN, 0, "");
    press_action(tab, WORKSHOP_CHANGE_SETTING, MODEL_SETTING_SCALE, "50");
    tab_click_button(tab, "Cancel");
    assert_contains(get_dialog(tab), "150%");
    press_action(tab, WORKSHOP_RESET, 0, "");
    assert_int_equal(count_instances(tab), 0);
    assert_null(fake_storage_get(&browser.blobs, PINWHEEL_KEY));
}

TEST(a_rejected_file_keeps_the_previous_model) {
    Tab *tab = open_tab();
    build_pinwheel(tab);
    apply_model(tab, 0, &(GlbFragments){});
    drop_model(tab, "small.glb",
               &(GlbFragments){.root_members = "'extensionsRequired':['KHR_draco_x']"});
    assert_contains(get_dialog(tab), "compression off");
    app_offer_file(tab->app, "huge.glb", 300 << 20);
    assert_null(tab_find_request(tab, SERVICE_READ_FILE));
    assert_contains(get_dialog(tab), "300.0 MB");
    assert_int_equal(count_instances(tab), 1);
}

TEST(a_separate_texture_may_come_before_or_after_and_is_stored) {
    Tab *tab = open_tab();
    apply_model(tab, 0, &TEXTURED_MODEL);
    assert_contains(get_dialog(tab), "colormap.png is a separate file");
    assert_contains(get_dialog(tab), "&#60;i");
    tab_drop_file(tab, "variation-a.png", GLB_PNG_HEADER, GLB_PNG_HEADER_BYTES);
    decode_image(tab);
    tab_reload(tab);
    decode_image(tab);

    tab_drop_file(tab, "ColorMap.PNG", GLB_PNG_HEADER, GLB_PNG_HEADER_BYTES);
    decode_image(tab);
    drop_model(tab, "other.glb", &TEXTURED_MODEL);
    decode_image(tab);
    assert_null(strstr(get_dialog(tab), "separate file"));
    assert_contains(get_dialog(tab), "not applied yet");
}

TEST(a_horde_is_one_batch_with_staggered_frames) {
    Tab *tab = open_tab();
    apply_model(tab, get_first_enemy_target(tab), &TEXTURED_MODEL);
    assert_contains(get_dialog(tab), "Walk");
    tab_run_script(tab, "game isles sandbox\nspawn rose 2000");
    assert_int_equal(count_instances(tab), 2000);
    const DrawList *list = draw_board(tab);
    assert_int_equal(list->horde.count, 0);
    const MeshInstance *instances = list->custom_models->batches[MESH_LAYER_SHADOW_CASTING].items;
    assert_int_not_equal(instances[0].first_vertex, instances[1].first_vertex);
    press_action(tab, WORKSHOP_OPEN, 0, "");
    press_action(tab, WORKSHOP_RESET, 0, "");
    assert_int_equal(draw_board(tab)->horde.count, 2000);
}

TEST(a_horde_lowers_only_its_own_level_of_detail) {
    CustomModel tower = {
        .asset = {.lods = {{0, 3 * 7000}, {0, 3 * 900}, {0, 3 * 20}}, .lod_count = 3}};
    CustomModel enemy = tower;
    tower.next = &enemy;
    tower.batches[MESH_LAYER_SHADOW_CASTING].count = 10;
    DrawList list = {.quality = QUALITY_HIGH, .custom_models = &tower};
    const int32_t counts[] = {100, 2000, 100000};
    for (int32_t level = 0; level < 3; level++) {
        enemy.batches[MESH_LAYER_SHADOW_CASTING].count = counts[level];
        assert_int_equal(custom_model_select_lod(&enemy, &list), level);
        assert_int_equal(custom_model_select_lod(&tower, &list), 0);
    }
}

TEST(reset_all_needs_confirmation_and_covers_every_pack) {
    Tab *tab = open_tab();
    apply_model(tab, 0, &(GlbFragments){});
    tab_click_button(tab, "Maze");
    apply_model(tab, 1, &(GlbFragments){});
    tab_reload(tab);
    tab_click_button(tab, "Workshop");
    tab_click_button(tab, "Reset all");
    assert_int_equal(fake_storage_count_keys(&browser.blobs, "parapet/model/"), 2);
    tab_click_button(tab, "Really");
    assert_int_equal(fake_storage_count_keys(&browser.blobs, "parapet/model/"), 0);
}

TEST(a_corrupt_stored_model_falls_back_with_one_notice) {
    fake_storage_put(&browser.blobs, PINWHEEL_KEY, "\2junk", 5);
    Tab *tab = open_tab();
    assert_contains(tab_get_panel(tab, "notices"), "pinwheel cannot be shown");
    tab_press_action(
        tab, (Action){ACTION_DISMISS_NOTICE, .value = tab->services.view->notices[0].id}, "");
    build_pinwheel(tab);
    assert_int_equal(count_instances(tab), 0);
    assert_int_equal(tab->services.view->notice_count, 0);
}

TEST(a_newer_model_is_neither_replaced_nor_removed) {
    fake_storage_put(&browser.blobs, PINWHEEL_KEY, "\x10later", 6);
    Tab *tab = open_tab();
    assert_contains(tab_get_panel(tab, "notices"), "newer version");
    drop_model(tab, "mine.glb", &(GlbFragments){});
    press_action(tab, WORKSHOP_APPLY, 0, "");
    press_action(tab, WORKSHOP_RESET, 0, "");
    assert_string_equal(fake_storage_get(&browser.blobs, PINWHEEL_KEY)->data, "\x10later");
}

TEST(with_storage_blocked_a_model_lasts_until_the_tab_closes) {
    browser.blocked = true;
    Tab *tab = open_tab();
    build_pinwheel(tab);
    apply_model(tab, 0, &(GlbFragments){});
    assert_contains(tab_get_panel(tab, "notices"), "only until you close this tab");
    assert_int_equal(count_instances(tab), 1);
}

TEST(the_frozen_sample_opens) {
    char sample[4096];
    FILE *file = fopen("tests/samples/model-v1.stored", "rb");
    if (!file) {
        fail_msg("The sample is missing");
        return;
    }
    fake_storage_put(&browser.blobs, PINWHEEL_KEY, sample, fread(sample, 1, sizeof sample, file));
    fclose(file);
    Tab *tab = open_tab();
    decode_image(tab);
    const UserModel *model = (const UserModel *)draw_board(tab)->custom_models;
    assert_true(model->is_ready);
    assert_string_equal(model->name, "mine.glb");
    assert_memory_equal(&model->settings, (&(ModelSettings){{120, -90, 25, 2}}),
                        sizeof(ModelSettings));
}

static void finish_jobs(Tab *tab) {
    tab->are_jobs_held = false;
    tab_run_until_idle(tab);
}

static void close_dialog(Tab *tab) {
    tab_press_key(tab, "Escape");
    assert_string_equal(get_dialog(tab), "");
}

TEST(a_second_import_cancels_the_first) {
    Tab *tab = open_tab();
    tab->are_jobs_held = true;
    drop_model(tab, "first.glb", &TEXTURED_MODEL);
    assert_contains(get_dialog(tab), "Reading first.glb");
    assert_true(tab_step_job(tab));
    drop_model(tab, "second.glb", &(GlbFragments){});
    assert_contains(get_dialog(tab), "Reading second.glb");
    assert_int_equal(tab_count_jobs(tab), 1);
    finish_jobs(tab);
    assert_contains(get_dialog(tab), "second.glb, 2 triangles, not applied yet");
    assert_null(draw_board(tab)->custom_models->next);
}

TEST(closing_the_dialog_cancels_an_import) {
    Tab *tab = open_tab();
    tab->are_jobs_held = true;
    drop_model(tab, "mine.glb", &(GlbFragments){});
    assert_true(tab_step_job(tab));
    close_dialog(tab);
    assert_int_equal(tab_count_jobs(tab), 0);
    finish_jobs(tab);
    press_action(tab, WORKSHOP_OPEN, 0, "");
    assert_contains(get_dialog(tab), "Built-in model");
    assert_null(draw_board(tab)->custom_models);
}

TEST(a_target_and_an_image_chosen_during_an_import_apply_to_its_model) {
    Tab *tab = open_tab();
    tab->are_jobs_held = true;
    drop_model(tab, "mine.glb", &TEXTURED_MODEL);
    press_action(tab, WORKSHOP_SELECT_TARGET, get_first_enemy_target(tab), "");
    tab_drop_file(tab, "colormap.png", GLB_PNG_HEADER, GLB_PNG_HEADER_BYTES);
    finish_jobs(tab);
    assert_contains(get_dialog(tab), "Reading mine.glb");
    decode_image(tab);
    assert_contains(get_dialog(tab), "Walk");
    assert_null(strstr(get_dialog(tab), "separate file"));
    assert_null(strstr(get_dialog(tab), "error-message"));
    tab_click_button(tab, "Apply");
    assert_non_null(fake_storage_get(&browser.blobs, "parapet/model/isles/enemy/rose"));
}

TEST(the_draft_stays_editable_during_an_import_and_survives_its_failure) {
    Tab *tab = open_tab();
    drop_model(tab, "first.glb", &(GlbFragments){});
    tab->are_jobs_held = true;
    drop_model(tab, "empty.glb", &(GlbFragments){.nodes = "{}"});
    press_action(tab, WORKSHOP_CHANGE_SETTING, MODEL_SETTING_SCALE, "75");
    finish_jobs(tab);
    assert_contains(get_dialog(tab), "empty.glb: The model has nothing to draw");
    assert_contains(get_dialog(tab), "first.glb, 2 triangles, not applied yet");
    assert_contains(get_dialog(tab), "75%");
}

/* Leaves the dialog open, with the import of a stored model pending. */
static Tab *begin_restoring_model(void) {
    Tab *tab = open_tab();
    apply_model(tab, 0, &(GlbFragments){});
    tab->are_jobs_held = true;
    tab_reload(tab);
    tab_finish_start_up(tab);
    press_action(tab, WORKSHOP_OPEN, 0, "");
    assert_contains(get_dialog(tab), "Reading mine.glb");
    return tab;
}

TEST(a_stored_model_is_restored_by_a_job_that_outlasts_the_dialog) {
    Tab *tab = begin_restoring_model();
    close_dialog(tab);
    assert_null(draw_board(tab)->custom_models);
    finish_jobs(tab);
    build_pinwheel(tab);
    assert_int_equal(count_instances(tab), 1);
}

TEST(reset_cancels_the_restoring_of_a_stored_model) {
    Tab *tab = begin_restoring_model();
    press_action(tab, WORKSHOP_RESET, 0, "");
    finish_jobs(tab);
    assert_contains(get_dialog(tab), "Built-in model");
    assert_null(draw_board(tab)->custom_models);
    assert_null(fake_storage_get(&browser.blobs, PINWHEEL_KEY));
}

/* The leak sanitizer checks that both pending models are freed. */
TEST(a_reload_during_two_imports_keeps_the_stored_model) {
    Tab *tab = begin_restoring_model();
    int32_t job_count = tab_count_jobs(tab);
    drop_model(tab, "other.glb", &(GlbFragments){});
    assert_int_equal(tab_count_jobs(tab), job_count + 1);
    tab_reload(tab);
    finish_jobs(tab);
    press_action(tab, WORKSHOP_OPEN, 0, "");
    assert_contains(get_dialog(tab), "mine.glb, 2 triangles, in use");
}

TEST(a_stored_model_that_the_reader_rejects_falls_back_with_the_reason) {
    Tab *tab = open_tab();
    apply_model(tab, 0, &(GlbFragments){});
    const Buffer *stored = fake_storage_get(&browser.blobs, PINWHEEL_KEY);
    for (size_t i = 0; i + 4 <= stored->length; i++)
        if (memcmp(stored->data + i, "glTF", 4) == 0) stored->data[i] = '?';
    tab_reload(tab);
    assert_contains(tab_get_panel(tab, "notices"), "the built-in one is. This is not a .glb file.");
    assert_null(draw_board(tab)->custom_models);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            a_model_survives_a_reload_until_it_is_reset_and_never_changes_the_hash, close_browser),
        cmocka_unit_test_teardown(a_rejected_file_keeps_the_previous_model, close_browser),
        cmocka_unit_test_teardown(a_separate_texture_may_come_before_or_after_and_is_stored,
                                  close_browser),
        cmocka_unit_test_teardown(a_horde_is_one_batch_with_staggered_frames, close_browser),
        cmocka_unit_test(a_horde_lowers_only_its_own_level_of_detail),
        cmocka_unit_test_teardown(reset_all_needs_confirmation_and_covers_every_pack,
                                  close_browser),
        cmocka_unit_test_teardown(a_corrupt_stored_model_falls_back_with_one_notice, close_browser),
        cmocka_unit_test_teardown(a_newer_model_is_neither_replaced_nor_removed, close_browser),
        cmocka_unit_test_teardown(with_storage_blocked_a_model_lasts_until_the_tab_closes,
                                  close_browser),
        cmocka_unit_test_teardown(the_frozen_sample_opens, close_browser),
        cmocka_unit_test_teardown(a_second_import_cancels_the_first, close_browser),
        cmocka_unit_test_teardown(closing_the_dialog_cancels_an_import, close_browser),
        cmocka_unit_test_teardown(a_target_and_an_image_chosen_during_an_import_apply_to_its_model,
                                  close_browser),
        cmocka_unit_test_teardown(
            the_draft_stays_editable_during_an_import_and_survives_its_failure, close_browser),
        cmocka_unit_test_teardown(a_stored_model_is_restored_by_a_job_that_outlasts_the_dialog,
                                  close_browser),
        cmocka_unit_test_teardown(reset_cancels_the_restoring_of_a_stored_model, close_browser),
        cmocka_unit_test_teardown(a_reload_during_two_imports_keeps_the_stored_model,
                                  close_browser),
        cmocka_unit_test_teardown(a_stored_model_that_the_reader_rejects_falls_back_with_the_reason,
                                  close_browser),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
