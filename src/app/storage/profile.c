#include "app/storage/profile.h"

#include "base/i18n.h"
#include "base/integer_math.h"

#include <stdio.h>

static void visit_settings(void *value, Codec *codec) {
    Settings *settings = value;
    int32_t setting_count = SETTING_COUNT, binding_count = BINDING_COUNT;
    codec_visit_count(codec, &setting_count, SETTING_COUNT);
    for (int32_t i = 0; i < setting_count; i++) {
        int32_t stored = settings->values[i];
        codec_visit_i32(codec, &stored, 0, INT32_MAX);
        if (stored <= SETTING_INFO[i].max_value) settings->values[i] = stored;
    }
    codec_visit_count(codec, &binding_count, BINDING_COUNT);
    for (int32_t i = 0; i < binding_count; i++)
        codec_visit_string(codec, settings->keys[i], KEY_CODE_SIZE);
    settings_resolve_added_bindings(settings, binding_count);
    codec_visit_string(codec, settings->player_name, sizeof settings->player_name);
}

const StorageFormat SETTINGS_FORMAT = {
    .corruption_message = N_("The list of settings was damaged and has been set aside."),
    /* Both lists only ever grow, so the sum of their lengths serves as the version. */
    .version = (int32_t)SETTING_COUNT + (int32_t)BINDING_COUNT,
    .visit = visit_settings,
};

const StorageKey SETTINGS_KEY = {STORAGE_LOCAL, "settings"};

void profile_load_settings(Store *store, Settings *settings) {
    Settings loaded;
    settings_reset(&loaded);
    if (store_load(store, &SETTINGS_KEY, &SETTINGS_FORMAT, &loaded) == STORE_OK) *settings = loaded;
}

void profile_save_settings(Store *store, const Settings *settings) {
    Settings copy = *settings; /* A visitor takes a mutable value. */
    store_save_or_defer(store, &SETTINGS_KEY, &SETTINGS_FORMAT, &copy);
}

static void visit_progress(void *value, Codec *codec) {
    MapRecord *record = value;
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        CODEC_VISIT_ENUM(codec, record->medals[i], MEDAL_COUNT);
        codec_visit_i32(codec, &record->best_round[i], 0, ROUND_MAX);
        codec_visit_i64(codec, &record->best_score[i], 0, AMOUNT_MAX);
    }
}

const StorageFormat PROGRESS_FORMAT = {
    .corruption_message = N_("The progress on one map was damaged and has been set aside."),
    .version = 1,
    .visit = visit_progress,
};

bool map_record_merge(MapRecord *record, const MapRecord *other) {
    bool has_changed = false;
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        has_changed |= other->medals[i] > record->medals[i] ||
                       other->best_round[i] > record->best_round[i] ||
                       other->best_score[i] > record->best_score[i];
        if (other->medals[i] > record->medals[i]) record->medals[i] = other->medals[i];
        record->best_round[i] = max32(record->best_round[i], other->best_round[i]);
        record->best_score[i] = clamp64(record->best_score[i], other->best_score[i], AMOUNT_MAX);
    }
    return has_changed;
}

void profile_sync_progress(Store *store, const char *game_key, const char *map_key, bool assisted,
                           MapRecord *record) {
    StorageKey key = {.area = STORAGE_LOCAL};
    snprintf(key.name, sizeof key.name, PROGRESS_PREFIX "%s/%s%s", game_key, map_key,
             assisted ? "/assisted" : "");
    MapRecord stored = {};
    if (store_load(store, &key, &PROGRESS_FORMAT, &stored) != STORE_OK) stored = (MapRecord){};
    /* If a conflict drops a deferred value, the next call merges `record` again. */
    if (map_record_merge(&stored, record))
        store_save_or_defer(store, &key, &PROGRESS_FORMAT, &stored);
    *record = stored;
}
