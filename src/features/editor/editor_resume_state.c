#include "features/editor/editor_resume_state.h"

#include "base/i18n.h"
#include "defense/load/pack_schema.h"

static void visit_state(void *value, Codec *codec) {
    EditorResumeState *state = value;
    codec_visit_u64(codec, &state->draft_id);
    codec_visit_u64(codec, &state->played_fingerprint);
    codec_visit_i32(codec, &state->map, 0, PACK_MAPS_MAX);
}

static const StorageKey STATE_KEY = {STORAGE_SESSION, "editing"};

static const StorageFormat STATE_FORMAT = {
    .corruption_message = N_("The editor's place was damaged and has been set aside."),
    .version = 1,
    .visit = visit_state,
};

EditorResumeState editor_resume_state_load(Store *store) {
    EditorResumeState state;
    if (store_load(store, &STATE_KEY, &STATE_FORMAT, &state) == STORE_OK) return state;
    return (EditorResumeState){};
}

void editor_resume_state_update(Store *store, EditorResumeState *stored, EditorResumeState state) {
    if (state.draft_id == stored->draft_id &&
        state.played_fingerprint == stored->played_fingerprint && state.map == stored->map)
        return;
    *stored = state;
    /* The store logs a failure, whose only effect is that a reload opens the title screen. */
    (void)store_save(store, &STATE_KEY, &STATE_FORMAT, stored);
}
