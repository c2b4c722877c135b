/* The workshop's error codes. Those for the contents of a file are in model/gltf_error.h. */
#pragma once

#include "base/error.h"

enum : ErrorCode {
    WORKSHOP_ERROR_READ_FAILED = ERROR_DOMAIN_WORKSHOP,
    WORKSHOP_ERROR_NOT_AN_IMAGE,
    WORKSHOP_ERROR_IMAGE_NOT_USED,
    WORKSHOP_ERROR_CORRUPT_MODEL,
};
