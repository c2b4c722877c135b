/* `parapet bot` prints a script in which the bot plays a game. */
#pragma once

#include "cli/common/cli_arguments.h"

extern const Subcommand BOT_SUBCOMMAND;
