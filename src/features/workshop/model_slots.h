/* Which model replaces each tower or enemy, and the copy of it in IndexedDB.
 *
 * Memory model. Slots are never removed, so an index can tag a request, but a ModelSlot pointer is
 * valid only until a slot is added. A slot's model belongs to the UserModelList. Set the fields up
 * to `import.jobs` and zero the rest to initialize. */
#pragma once

#include "app/storage/store.h"
#include "features/workshop/user_model_import.h"
#include "features/workshop/user_model_list.h"
#include "ui/view.h"

typedef enum : uint8_t {
    MODEL_SLOT_EMPTY,
    MODEL_SLOT_STORED,  /* Not loaded until its pack is selected. */
    MODEL_SLOT_LOADING, /* Being read from storage, or imported. */
    MODEL_SLOT_IN_USE,
    MODEL_SLOT_FAILED,   /* The stored model could not be loaded. */
    MODEL_SLOT_NEWER,    /* The stored model has a newer format, so it is never modified. */
    MODEL_SLOT_CLEARING, /* Its version is being checked before it is removed. */
} ModelSlotState;

typedef struct {
    StorageKey key;
    ModelSlotState state;
    UserModel *model;                    /* nullptr unless the slot is in use. */
    const Appearance *fitted_appearance; /* What `model` was last fitted to, or nullptr. */
} ModelSlot;

typedef struct {
    Store *store;
    View *view; /* Receives the notices. */
    UserModelList *models;
    UserModelImport import;

    int32_t importing_index; /* The slot that `import` is for, while it is pending. */
    ModelSlot *items;
    int32_t count, capacity;
    bool has_reported_blocked_storage;
} ModelSlots;

/* Cancels a pending import. Does not free the models. */
void model_slots_free(ModelSlots *slots);

/* Returns nullptr if no slot has `key`. */
ModelSlot *model_slots_find(const ModelSlots *slots, const StorageKey *key);

/* Returns whether `slot`, which may be nullptr, has a model that can be reset. */
bool model_slot_is_occupied(const ModelSlot *slot);

bool model_slots_is_any_occupied(const ModelSlots *slots);

/* Returns whether a model is stored or in use for the pack `pack_key`. */
bool model_slots_has_pack(const ModelSlots *slots, const char *pack_key);

/* Returns the file name of the model that is being imported for `slot`, or nullptr. */
const char *model_slots_get_importing_name(const ModelSlots *slots, const ModelSlot *slot);

/* Lists the stored models asynchronously, and adds a slot for each new one. */
void model_slots_scan_storage(ModelSlots *slots);

/* Starts loading one stored model of the pack `pack_key`, unless a slot is already loading. */
void model_slots_load_next(ModelSlots *slots, const char *pack_key);

/* Puts `model`, which is in the list, into the slot `key` and stores it. Removes from the list any
 * other model that the slot had. The slot must not be stored, loading or newer. */
void model_slots_assign(ModelSlots *slots, const StorageKey *key, UserModel *model);

/* Restores the built-in model, and removes the stored one. Accepts a null `slot`. */
void model_slots_clear(ModelSlots *slots, ModelSlot *slot);

void model_slots_clear_all(ModelSlots *slots);
