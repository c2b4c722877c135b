/* `parapet balance` reports how a pack plays against many strategies and seeds. */
#pragma once

#include "cli/common/cli_arguments.h"

extern const Subcommand BALANCE_SUBCOMMAND;
