/* `parapet list` lists a game's maps, towers and enemies. */
#pragma once

#include "cli/common/cli_arguments.h"

extern const Subcommand LIST_SUBCOMMAND;
