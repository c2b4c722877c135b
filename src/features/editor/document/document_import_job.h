/* Converts a pack file into the text of a document. */
#pragma once

#include "features/editor/document/document.h"
#include "job/job.h"

enum : ErrorCode { EDITOR_ERROR_TOO_LARGE = ERROR_DOMAIN_EDITOR };

/* Input: the JSON of a pack. Output: an error, or the pack with its inheritance resolved. */
extern const JobType DOCUMENT_IMPORT_JOB;

/* Opens the job's `output` as `document`. Returns false, sets `error` and leaves `document`
 * unchanged if the pack was invalid. */
[[nodiscard]] bool document_open_imported(Document *document, const Buffer *output, Error *error);
