/* Converts a document into a pack file that extends its base and holds only the differences. This
 * is the inverse of defense/load/pack_inheritance.c. */
#pragma once

#include "features/editor/document/document.h"
#include "job/job.h"

/* Output: JSON that loads to the same fingerprint as the document. Whatever inheritance cannot
 * express is written in full. */
extern const JobType DOCUMENT_EXPORT_JOB;

/* Appends the job's input for `document`, which must be a valid pack. */
void document_export_write_input(const Document *document, Buffer *input);
