/* The stored form of a UserModel: a version, its name, its settings, the unmodified .glb, and its
 * supplied images. */
#pragma once

#include "base/error.h"
#include "features/workshop/user_model.h"

/* Appends the stored form of `model`, which is not modified, to `out`. */
void user_model_format_encode(UserModel *model, Buffer *out);

/* Returns whether `bytes` have a later version than this build reads. */
bool user_model_format_is_newer(const void *bytes, size_t length);

/* Returns a new model with only its stored fields set, or nullptr and WORKSHOP_ERROR_CORRUPT_MODEL.
 * The version of `bytes` must not be newer. */
[[nodiscard]] UserModel *user_model_format_decode(const void *bytes, size_t length, Error *error);
