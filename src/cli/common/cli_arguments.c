#include "cli/common/cli_arguments.h"

#include <stdlib.h>
#include <string.h>

/* Returns the index of the flag that `word` names, or -1. */
static int find_flag(const Subcommand *subcommand, const char *word) {
    if (strncmp(word, "--", 2) != 0) return -1;
    size_t length = strcspn(word + 2, "=");
    for (int i = 0; i < CLI_FLAGS_MAX && subcommand->flags[i].name; i++) {
        const char *name = subcommand->flags[i].name;
        if (strlen(name) == length && strncmp(name, word + 2, length) == 0) return i;
    }
    return -1;
}

/* Returns the number of words consumed, or 0 after printing a usage error. */
static int parse_flag(Arguments *arguments, char **words) {
    const Subcommand *subcommand = arguments->subcommand;
    int index = find_flag(subcommand, words[0]);
    if (index < 0) {
        cli_fail(EXIT_STATUS_USAGE, "%s has no option %s; see parapet %s --help", subcommand->name,
                 words[0], subcommand->name);
        return 0;
    }
    const CliFlag *flag = &subcommand->flags[index];
    const char *equals = strchr(words[0], '=');
    const char *value = equals ? equals + 1 : flag->value ? words[1] : "";
    if (flag->value ? !value || !*value : equals != nullptr) {
        cli_fail(EXIT_STATUS_USAGE, "--%s takes %s", flag->name,
                 flag->value ? "a value" : "no value");
        return 0;
    }
    arguments->flags[index] = value;
    return flag->value && !equals ? 2 : 1;
}

bool arguments_parse(Arguments *arguments, const Subcommand *subcommand, char **words) {
    *arguments = (Arguments){.subcommand = subcommand};
    bool only_operands = false;
    for (int consumed; *words; words += consumed) {
        consumed = 1;
        if (!only_operands && strcmp(*words, "--") == 0) {
            only_operands = true;
        } else if (!only_operands && (*words)[0] == '-' && (*words)[1]) {
            consumed = parse_flag(arguments, words);
            if (!consumed) return false;
        } else if (arguments->operand_count < subcommand->max_operands) {
            arguments->operands[arguments->operand_count++] = *words;
        } else {
            cli_fail(EXIT_STATUS_USAGE, "did not expect \"%s\"; see parapet %s --help", *words,
                     subcommand->name);
            return false;
        }
    }
    if (arguments->operand_count >= subcommand->min_operands) return true;
    cli_fail(EXIT_STATUS_USAGE, "usage: parapet %s %s", subcommand->name, subcommand->operands);
    return false;
}

bool arguments_get_number(const Arguments *arguments, int flag, int32_t min, int32_t max,
                          int32_t *number) {
    const char *text = arguments->flags[flag];
    if (!text) return true;
    char *end;
    long long value = strtoll(text, &end, 10);
    if (*end || value < min || value > max) {
        cli_fail(EXIT_STATUS_USAGE, "--%s takes a number from %d to %d, not \"%s\"",
                 arguments->subcommand->flags[flag].name, min, max, text);
        return false;
    }
    *number = (int32_t)value;
    return true;
}
