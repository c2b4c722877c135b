/* `parapet check` reports whether the page would accept a file. */
#pragma once

#include "cli/common/cli_arguments.h"

extern const Subcommand CHECK_SUBCOMMAND;
