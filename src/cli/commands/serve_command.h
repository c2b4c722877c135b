/* `parapet serve` serves the site and the score tables until it is interrupted. */
#pragma once

#include "cli/common/cli_arguments.h"

extern const Subcommand SERVE_SUBCOMMAND;
