/* `parapet play` prints the state in which a script or a save ends. */
#pragma once

#include "cli/common/cli_arguments.h"

extern const Subcommand PLAY_SUBCOMMAND;
