/* Builds GNU MO files in memory, for tests of translated output. */
#pragma once

#include "base/buffer.h"

typedef struct {
    const char *msgid;       /* With its context, as NC_() writes it. "" is the header. */
    const char *translation; /* '|' separates plural forms. */
} TestTranslation;

/* Returns the file, which the caller frees. `entries` must be in strcmp() order of their msgids. */
Buffer test_catalog_build(const TestTranslation *entries, int count);

/* Builds the file and makes it the catalog of base/i18n.h, until i18n_unload_catalog(). */
void test_catalog_install(const TestTranslation *entries, int count);
