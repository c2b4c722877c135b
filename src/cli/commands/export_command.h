/* `parapet export` prints a pack's JSON, for editing. */
#pragma once

#include "cli/common/cli_arguments.h"

extern const Subcommand EXPORT_SUBCOMMAND;
