#include "features/workshop/model_slots.h"

#include "features/workshop/model_target.h"
#include "features/workshop/user_model_format.h"

#include <string.h>

void model_slots_free(ModelSlots *slots) {
    user_model_import_cancel(&slots->import);
    free(slots->items);
}

ModelSlot *model_slots_find(const ModelSlots *slots, const StorageKey *key) {
    for (int32_t i = 0; i < slots->count; i++)
        if (strcmp(slots->items[i].key.name, key->name) == 0) return &slots->items[i];
    return nullptr;
}

static ModelSlot *find_or_add_slot(ModelSlots *slots, const StorageKey *key) {
    ModelSlot *slot = model_slots_find(slots, key);
    if (slot) return slot;
    RESERVE(slots->items, slots->capacity, slots->count + 1);
    slots->items[slots->count] = (ModelSlot){.key = *key};
    return &slots->items[slots->count++];
}

static int32_t get_slot_index(const ModelSlots *slots, const ModelSlot *slot) {
    return (int32_t)(slot - slots->items);
}

bool model_slot_is_occupied(const ModelSlot *slot) {
    return slot && slot->state != MODEL_SLOT_EMPTY && slot->state != MODEL_SLOT_CLEARING;
}

bool model_slots_is_any_occupied(const ModelSlots *slots) {
    for (int32_t i = 0; i < slots->count; i++)
        if (model_slot_is_occupied(&slots->items[i])) return true;
    return false;
}

bool model_slots_has_pack(const ModelSlots *slots, const char *pack_key) {
    for (int32_t i = 0; i < slots->count; i++) {
        const ModelSlot *slot = &slots->items[i];
        if (slot->state != MODEL_SLOT_EMPTY && model_target_key_is_in_pack(&slot->key, pack_key))
            return true;
    }
    return false;
}

static bool is_importing(const ModelSlots *slots, const ModelSlot *slot) {
    return slots->import.model && slot == &slots->items[slots->importing_index];
}

const char *model_slots_get_importing_name(const ModelSlots *slots, const ModelSlot *slot) {
    return is_importing(slots, slot) ? slots->import.model->name : nullptr;
}

/* ---- Listing ---- */

static void report_blocked_storage(ModelSlots *slots) {
    if (slots->has_reported_blocked_storage) return;
    slots->has_reported_blocked_storage = true;
    view_show_error(slots->view, MSG("Your own models cannot be loaded: this browser's storage is "
                                     "blocked. The built-in ones are shown."));
}

static void set_flag(void *flag, const StorageKey *) {
    *(bool *)flag = true;
}

static void add_stored_slot(void *slots, const StorageKey *key) {
    ModelSlot *slot = find_or_add_slot(slots, key);
    if (slot->state == MODEL_SLOT_EMPTY) slot->state = MODEL_SLOT_STORED;
}

static void on_keys_listed(void *context, int32_t, const Response *response) {
    ModelSlots *slots = context;
    key_list_for_each(response->bytes, response->length, add_stored_slot, slots);
    if (response->status) return;
    /* A player who has never stored anything has no models, and needs no notice. */
    bool has_stored_values = false;
    store_for_each_key(slots->store, "", set_flag, &has_stored_values);
    if (has_stored_values) report_blocked_storage(slots);
}

void model_slots_scan_storage(ModelSlots *slots) {
    blob_store_list(store_get_blobs(slots->store), MODEL_KEY_PREFIX,
                    (ResponseHandler){on_keys_listed, slots});
}

/* ---- Loading ---- */

static void mark_newer(ModelSlots *slots, ModelSlot *slot) {
    slot->state = MODEL_SLOT_NEWER;
    store_log_event(slots->store, STORE_EVENT_NEWER_VERSION);
}

static void mark_failed(ModelSlots *slots, ModelSlot *slot, const Error *error) {
    slot->state = MODEL_SLOT_FAILED;
    /* TRANSLATORS: {key} identifies a tower or an enemy. {reason} is one or more sentences. */
    view_show_error(slots->view,
                    MSG("Your model for {key} cannot be shown, so the built-in one is. {reason}",
                        ARG_TEXT("key", strrchr(slot->key.name, '/') + 1),
                        ARG_TEXT("reason", error->message)));
}

static void on_import_done(void *context, Buffer *output) {
    ModelSlots *slots = context;
    ModelSlot *slot = &slots->items[slots->importing_index];
    Error error;
    UserModel *model = user_model_import_finish(&slots->import, output, &error);
    if (!model) {
        mark_failed(slots, slot, &error);
        return;
    }
    user_model_list_add(slots->models, model);
    *slot = (ModelSlot){.key = slot->key, .state = MODEL_SLOT_IN_USE, .model = model};
}

static void start_import(ModelSlots *slots, ModelSlot *slot, const Response *response) {
    Error error = {};
    UserModel *model = user_model_format_decode(response->bytes, response->length, &error);
    if (!model) {
        mark_failed(slots, slot, &error);
        return;
    }
    ModelImportOptions options = {.clip_index = model->settings.values[MODEL_SETTING_CLIP] - 1};
    slots->importing_index = get_slot_index(slots, slot);
    user_model_import_start(&slots->import, model, options, on_import_done, slots);
}

static void on_blob_loaded(void *context, int32_t index, const Response *response) {
    ModelSlots *slots = context;
    ModelSlot *slot = &slots->items[index];
    if (slot->state != MODEL_SLOT_LOADING || is_importing(slots, slot)) return;
    if (!response->status) {
        slot->state = MODEL_SLOT_FAILED;
        report_blocked_storage(slots);
    } else if (!response->length) {
        slot->state = MODEL_SLOT_EMPTY;
    } else if (user_model_format_is_newer(response->bytes, response->length)) {
        mark_newer(slots, slot);
    } else {
        start_import(slots, slot, response);
    }
}

void model_slots_load_next(ModelSlots *slots, const char *pack_key) {
    ModelSlot *next = nullptr;
    for (int32_t i = 0; i < slots->count; i++) {
        ModelSlot *slot = &slots->items[i];
        if (slot->state == MODEL_SLOT_LOADING) return;
        if (slot->state == MODEL_SLOT_STORED && model_target_key_is_in_pack(&slot->key, pack_key))
            next = slot;
    }
    if (!next) return;
    next->state = MODEL_SLOT_LOADING;
    blob_store_get(store_get_blobs(slots->store), &next->key,
                   (ResponseHandler){on_blob_loaded, slots, get_slot_index(slots, next)});
}

/* ---- Writing ---- */

static void on_write_done(void *context, int32_t, const Response *response) {
    ModelSlots *slots = context;
    if (response->status) return;
    view_show_error(slots->view,
                    MSG("The browser's storage is blocked or full. Without more room, that change "
                        "to your models lasts only until you close this tab."));
}

static void replace_model(ModelSlots *slots, ModelSlot *slot, ModelSlotState state,
                          UserModel *model) {
    if (is_importing(slots, slot)) user_model_import_cancel(&slots->import);
    UserModel *previous = slot->model;
    *slot = (ModelSlot){.key = slot->key, .state = state, .model = model};
    if (previous != model) user_model_list_remove(slots->models, previous);
    slots->models->has_changed = true;
}

void model_slots_assign(ModelSlots *slots, const StorageKey *key, UserModel *model) {
    ModelSlot *slot = find_or_add_slot(slots, key);
    replace_model(slots, slot, MODEL_SLOT_IN_USE, model);
    Buffer bytes = {};
    user_model_format_encode(model, &bytes);
    blob_store_save(store_get_blobs(slots->store), key, &bytes,
                    (ResponseHandler){on_write_done, slots});
    buffer_free(&bytes);
    store_request_persistence(slots->store);
}

static void remove_blob_unless_newer(void *context, int32_t index, const Response *response) {
    ModelSlots *slots = context;
    ModelSlot *slot = &slots->items[index];
    if (slot->state != MODEL_SLOT_CLEARING) return;
    if (user_model_format_is_newer(response->bytes, response->length)) {
        mark_newer(slots, slot);
        return;
    }
    slot->state = MODEL_SLOT_EMPTY;
    blob_store_remove(store_get_blobs(slots->store), &slot->key,
                      (ResponseHandler){on_write_done, slots});
}

void model_slots_clear(ModelSlots *slots, ModelSlot *slot) {
    if (!slot || slot->state == MODEL_SLOT_EMPTY) return;
    replace_model(slots, slot, MODEL_SLOT_CLEARING, nullptr);
    blob_store_get(store_get_blobs(slots->store), &slot->key,
                   (ResponseHandler){remove_blob_unless_newer, slots, get_slot_index(slots, slot)});
}

void model_slots_clear_all(ModelSlots *slots) {
    for (int32_t i = 0; i < slots->count; i++) model_slots_clear(slots, &slots->items[i]);
}
