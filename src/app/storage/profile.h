/* What a player keeps between runs: settings, medals and best results.
 *
 * Errors: the store logs them, and the value in memory remains usable. */
#pragma once

#include "app/storage/store.h"
#include "ui/view.h"

#define PROGRESS_PREFIX "progress/"

extern const StorageFormat SETTINGS_FORMAT; /* Of a Settings. */
extern const StorageFormat PROGRESS_FORMAT; /* Of a MapRecord. */
extern const StorageKey SETTINGS_KEY;

/* Leaves `settings` unchanged unless valid ones are stored. */
void profile_load_settings(Store *store, Settings *settings);
void profile_save_settings(Store *store, const Settings *settings);

/* Raises each field of `record` to that of `other`. Returns whether any field changed. */
bool map_record_merge(MapRecord *record, const MapRecord *other);

/* Raises both `record` and the stored progress to the better of the two. Progress never falls, so
 * tabs can call this in any order without losing any. */
void profile_sync_progress(Store *store, const char *game_key, const char *map_key, bool assisted,
                           MapRecord *record);
