/* Loads a document's text as a pack in a job, and keeps the result.
 *
 * Memory: the validator owns the result and its Pack, which are valid until the next result
 * arrives or the validator is reset. It must not move while a job is pending. */
#pragma once

#include "features/editor/document/document.h"
#include "job/job_queue.h"

typedef struct {
    Pack *pack;           /* nullptr if the text is invalid. The other fields then say why. */
    Error error;          /* The loader's first. */
    FieldPath error_path; /* The innermost field that contains the error. */
    int32_t error_column; /* The cell's x coordinate, if `error_path` is a row of a map. */
} ValidationResult;

/* Initialize the first three fields and zero the rest. */
typedef struct {
    JobQueue *jobs;
    void (*on_result)(void *context); /* Called when a result becomes current. May be nullptr. */
    void *context;

    JobId job;
    uint64_t text_hash; /* Of the text that was last submitted. */
    /* The latest to arrive, or zeroed. It describes an earlier text while a job is pending. */
    ValidationResult latest;
} DocumentValidator;

/* Cancels the pending job and frees the result. */
void document_validator_reset(DocumentValidator *validator);

/* Starts validating the text of `document`, unless that is the text last submitted. A job for an
 * earlier text is cancelled, so its result never arrives. */
void document_validator_submit(DocumentValidator *validator, const Document *document);

/* Returns the result for the text last submitted, or nullptr until it arrives. */
const ValidationResult *document_validator_get_result(const DocumentValidator *validator);
