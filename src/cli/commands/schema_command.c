#include "cli/commands/schema_command.h"

#include "cli/schema/json_schema.h"
#include "cli/schema/pack_reference.h"

enum { FLAG_MARKDOWN };

static ExitStatus run_schema(const Arguments *arguments) {
    Buffer text = {};
    (arguments->flags[FLAG_MARKDOWN] ? pack_reference_write : json_schema_write)(&text);
    cli_print_and_free(&text);
    return EXIT_STATUS_OK;
}

const Subcommand SCHEMA_SUBCOMMAND = {
    .name = "schema",
    .operands = "",
    .summary = "Print the JSON Schema of packs, for a text editor",
    .flags = {[FLAG_MARKDOWN] = {"markdown", nullptr, "Print the same as a reference page"}},
    .run = run_schema,
};
