/* The whole boundary between C and TypeScript. tools/bindings generates the TypeScript side from
 * these headers. A function that is declared here and not defined in C is an import, and its name
 * starts with `gl`, `platform_` or `<module>_host_`; one that is marked WASM_EXPORT is an export.
 */
#pragma once

#include "web/audio_thread.h"
#include "web/automation.h"
#include "web/browser_platform.h"
#include "web/job_worker.h"
#include "web/language.h"
#include "web/page.h"
#include "web/page_input.h"

#include <GLES3/gl3.h>
