/* Declares a subcommand, and parses its command line. All strings are borrowed from the
 * declaration or from argv. */
#pragma once

#include "cli/common/cli_output.h"

constexpr int CLI_FLAGS_MAX = 8;
constexpr int CLI_OPERANDS_MAX = 32;

typedef struct {
    const char *name;  /* Without the leading dashes. */
    const char *value; /* The placeholder for its value in --help, or nullptr if it takes none. */
    const char *help;
} CliFlag;

typedef struct Subcommand Subcommand;

typedef struct {
    const Subcommand *subcommand;
    const char *operands[CLI_OPERANDS_MAX];
    int operand_count;
    /* Indexed like Subcommand.flags: the value, "" if it takes none, or nullptr if it is absent. */
    const char *flags[CLI_FLAGS_MAX];
} Arguments;

struct Subcommand {
    const char *name, *operands, *summary;
    const char *details; /* Further text for its own --help, or nullptr. */
    int min_operands, max_operands;
    CliFlag flags[CLI_FLAGS_MAX];
    ExitStatus (*run)(const Arguments *arguments);
};

/* Parses `words`, which follow the subcommand's name and end with nullptr. Prints the usage error,
 * and returns false, if they are invalid. */
[[nodiscard]] bool arguments_parse(Arguments *arguments, const Subcommand *subcommand,
                                   char **words);

/* Sets `*number` to the value of the flag at index `flag`, if it is present. Prints the usage
 * error, and returns false, unless that is an integer from `min` to `max`. */
[[nodiscard]] bool arguments_get_number(const Arguments *arguments, int flag, int32_t min,
                                        int32_t max, int32_t *number);
