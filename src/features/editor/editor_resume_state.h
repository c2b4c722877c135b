/* What this tab is editing, kept in session storage so that a reload returns to it. */
#pragma once

#include "app/storage/store.h"

typedef struct {
    uint64_t draft_id;           /* 0 if the tab is neither editing nor playing a draft. */
    uint64_t played_fingerprint; /* Of the version that was last played or watched, or 0. */
    int32_t map;                 /* The index of the selected map. */
} EditorResumeState;

/* Returns the stored state, or a zeroed one. */
EditorResumeState editor_resume_state_load(Store *store);

/* Stores `state` and copies it to `*stored`, unless the two are equal. */
void editor_resume_state_update(Store *store, EditorResumeState *stored, EditorResumeState state);
