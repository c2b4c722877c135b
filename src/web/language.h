/* The boundary for translations and Intl, in the page's instance and in the job Worker's. */
#pragma once

#include "base/buffer.h"
#include "base/locale_format.h"
#include "base/wasm_export.h"

/* Installs the imports below as the LocaleHost, and loads `catalog`, a GNU MO file. A `length` of 0
 * selects English. Call it before any other export. Returns false if the catalog is malformed, and
 * messages then stay English. */
WASM_EXPORT bool language_install(const void *catalog, size_t length);

/* Imports: append the result of the LocaleHost function of the same name to `out`. */
void locale_host_format_value(LocaleStyle style, double value, Buffer *out);
void locale_host_format_list(ListStyle style, const char *items, Buffer *out);
