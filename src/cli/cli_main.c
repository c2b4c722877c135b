/* The entry point of the command-line tool. Each subcommand has a module in commands/. */
#include "base/integer_math.h"
#include "cli/commands/balance_command.h"
#include "cli/commands/bot_command.h"
#include "cli/commands/check_command.h"
#include "cli/commands/export_command.h"
#include "cli/commands/list_command.h"
#include "cli/commands/play_command.h"
#include "cli/commands/schema_command.h"
#include "cli/commands/serve_command.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const Subcommand *const SUBCOMMANDS[] = {
    &PLAY_SUBCOMMAND,  &LIST_SUBCOMMAND,   &BOT_SUBCOMMAND,     &EXPORT_SUBCOMMAND,
    &CHECK_SUBCOMMAND, &SCHEMA_SUBCOMMAND, &BALANCE_SUBCOMMAND, &SERVE_SUBCOMMAND};

static void print_help(FILE *stream) {
    fputs("Usage: parapet COMMAND [ARGUMENT...]\n\n"
          "Plays, checks and serves Parapet's games.\n\nCommands:\n",
          stream);
    for (int i = 0; i < COUNT_OF(SUBCOMMANDS); i++)
        fprintf(stream, "  %-8s %s\n", SUBCOMMANDS[i]->name, SUBCOMMANDS[i]->summary);
    fputs("\nOptions:\n"
          "  --help     Show this, or after a command, that command's options\n"
          "  --version  Show the version\n\n"
          "A file named - is standard input. The exit status is 0 on success, 1 for a refused\n"
          "file or a failed expect, and 2 for wrong usage or a malformed line.\n",
          stream);
}

static void print_subcommand_help(const Subcommand *subcommand) {
    printf("Usage: parapet %s%s%s%s\n\n%s.\n", subcommand->name, *subcommand->operands ? " " : "",
           subcommand->operands, subcommand->flags[0].name ? " [OPTION...]" : "",
           subcommand->summary);
    if (subcommand->details) printf("\n%s\n", subcommand->details);
    for (int i = 0; i < CLI_FLAGS_MAX && subcommand->flags[i].name; i++) {
        const CliFlag *flag = &subcommand->flags[i];
        printf("%s  --%s %-*s %s\n", i ? "" : "\nOptions:\n", flag->name,
               17 - (int)strlen(flag->name), flag->value ? flag->value : "", flag->help);
    }
}

static bool is_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static ExitStatus run_subcommand(const char *name, char **words, bool help_requested) {
    for (char **word = words; *word; word++) help_requested |= is_help(*word);
    for (int i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        const Subcommand *subcommand = SUBCOMMANDS[i];
        if (strcmp(subcommand->name, name) != 0) continue;
        if (help_requested) {
            print_subcommand_help(subcommand);
            return EXIT_STATUS_OK;
        }
        Arguments arguments;
        if (!arguments_parse(&arguments, subcommand, words)) return EXIT_STATUS_USAGE;
        return subcommand->run(&arguments);
    }
    return cli_fail(EXIT_STATUS_USAGE, "there is no command \"%s\"; see parapet --help", name);
}

static ExitStatus run_command_line(char **words) {
    if (!words[0]) {
        print_help(stderr);
        return EXIT_STATUS_USAGE;
    }
    if (strcmp(words[0], "--version") == 0) {
        puts("parapet " PARAPET_VERSION);
        return EXIT_STATUS_OK;
    }
    if (!is_help(words[0]) && strcmp(words[0], "help") != 0)
        return run_subcommand(words[0], words + 1, false);
    if (words[1]) return run_subcommand(words[1], words + 2, true);
    print_help(stdout);
    return EXIT_STATUS_OK;
}

int main(int argc, char **argv) {
    ExitStatus status = run_command_line(argv + (argc > 0));
    if (fflush(stdout) != 0 || ferror(stdout))
        status = cli_fail(EXIT_STATUS_FAILURE, "cannot write the output: %s", strerror(errno));
    return (int)status;
}
