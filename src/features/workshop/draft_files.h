/* Reads the models and images that the player picks or drops, and gives them to the draft. Only the
 * latest model is used: opening one cancels the read or the import of the one before.
 *
 * Memory model. DraftFiles owns the pending import and the images. Set `draft`, `requests` and
 * `import.jobs` and zero the rest to initialize. */
#pragma once

#include "features/workshop/model_draft.h"

/* Kept while the dialog is open, because the model that names it may be opened after it. */
typedef struct {
    char name[MODEL_FILE_NAME_SIZE];
    Buffer bytes;
} DroppedImage;

typedef struct {
    ModelDraft *draft;
    RequestQueue *requests;
    UserModelImport import;

    int32_t read_generation;                 /* Tags the one model read that is still expected. */
    char pending_name[MODEL_FILE_NAME_SIZE]; /* Of the model being read or imported, or "". */

    DroppedImage images[GLTF_TEXTURES_MAX]; /* A ring buffer. */
    int32_t next_image_index;

    /* Why the latest file was rejected, and its name. */
    Error error;
    Text error_file_name;
} DraftFiles;

/* In these two, `name` and `size` in bytes identify a file that was offered to the feature. */
void draft_files_open_model(DraftFiles *files, const char *name, double size);
void draft_files_open_image(DraftFiles *files, const char *name, double size);

/* Cancels the pending model, frees the images and clears the error. */
void draft_files_reset(DraftFiles *files);
