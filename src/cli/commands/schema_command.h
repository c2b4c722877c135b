/* `parapet schema` prints the pack format, as JSON Schema or Markdown. */
#pragma once

#include "cli/common/cli_arguments.h"

extern const Subcommand SCHEMA_SUBCOMMAND;
