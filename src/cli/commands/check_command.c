#include "cli/commands/check_command.h"

#include "base/integer_math.h"
#include "cli/check/check_model.h"
#include "cli/check/check_pack.h"
#include "cli/check/check_save.h"
#include "cli/check/check_script.h"
#include "cli/common/input_file.h"
#include "defense/load/pack_loader.h"
#include "model/glb_reader.h"
#include "run/save.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

typedef struct {
    const char *name, *magic, *extension;
    size_t max_bytes;
    void (*check)(const Buffer *file, CheckReport *report);
    bool (*check_size)(double bytes,
                       Error *error); /* A more specific size error; may be nullptr. */
} FileKind;

/* A file's kind is determined by its first bytes, or else its extension, or else is the last. */
static const FileKind FILE_KINDS[] = {
    {"save", SAVE_MAGIC, ".save", SAVE_BYTES_MAX, check_save, nullptr},
    {"model", GLB_MAGIC, ".glb", GLB_BYTES_MAX, check_model, glb_check_size},
    {"model", GLB_MAGIC, ".gltf", GLB_BYTES_MAX, check_model, glb_check_size},
    {"script", "game", ".txt", SCRIPT_BYTES_MAX, check_script, nullptr},
    {"script", "game", ".script", SCRIPT_BYTES_MAX, check_script, nullptr},
    {"pack", "{", ".json", PACK_BYTES_MAX, check_pack, nullptr},
};

enum { FLAG_JSON, FLAG_WORK };
static constexpr int32_t MILLION = 1'000'000;
/* A replay of this much work takes up to tens of seconds. */
static constexpr int32_t DEFAULT_WORK_MILLIONS = 1000;

static const FileKind *find_kind_by_name(const char *path) {
    const char *extension = strrchr(path, '.');
    for (int i = 0; extension && i < COUNT_OF(FILE_KINDS); i++)
        if (strcasecmp(extension, FILE_KINDS[i].extension) == 0) return &FILE_KINDS[i];
    return nullptr;
}

static const FileKind *find_kind_by_contents(const Buffer *file, const FileKind *kind_by_name) {
    /* A .gltf file starts with "{", as a pack does. */
    if (kind_by_name && kind_by_name->check == check_model) return kind_by_name;
    for (int i = 0; i < COUNT_OF(FILE_KINDS); i++)
        if (strncmp(buffer_get_string(file), FILE_KINDS[i].magic, strlen(FILE_KINDS[i].magic)) == 0)
            return &FILE_KINDS[i];
    return kind_by_name ? kind_by_name : &FILE_KINDS[COUNT_OF(FILE_KINDS) - 1];
}

static void check_file(const char *path, CheckReport *report) {
    const FileKind *kind = find_kind_by_name(path);
    struct stat file_status;
    if (kind && kind->check_size && stat(path, &file_status) == 0 &&
        !kind->check_size((double)file_status.st_size, &report->error))
        return;
    Buffer file = {};
    if (input_read_file(path, kind ? kind->max_bytes : SAVE_BYTES_MAX, &file, &report->error)) {
        kind = find_kind_by_contents(&file, kind);
        json_write_string(report->json, "kind", kind->name);
        kind->check(&file, report);
    }
    buffer_free(&file);
}

static void finish_json(const char *name, const CheckReport *report) {
    JsonWriter *json = report->json;
    Buffer reason = {};
    if (error_is_set(&report->error)) cli_format_error(&reason, name, &report->error);
    json_write_bool(json, "ok", !reason.data);
    json_write_string(json, "reason", reason.data);
    buffer_free(&reason);
    json_begin_array(json, "warnings");
    for (int i = 0; i < report->warning_count; i++)
        json_write_string(json, nullptr, buffer_get_string(&report->warnings[i]));
    json_end_array(json);
    json_end_object(json);
}

static void print_report(const char *name, const CheckReport *report) {
    Buffer text = {};
    for (int i = 0; i < report->warning_count; i++)
        buffer_printf(&text, "%s: warning: %s\n", name, buffer_get_string(&report->warnings[i]));
    if (error_is_set(&report->error))
        cli_report_error(EXIT_STATUS_FAILURE, name, &report->error);
    else
        buffer_printf(&text, "%s: ok: %s\n", name, buffer_get_string(&report->summary));
    cli_print_and_free(&text);
}

static ExitStatus run_check(const Arguments *arguments) {
    int32_t work_millions = DEFAULT_WORK_MILLIONS;
    if (!arguments_get_number(arguments, FLAG_WORK, 1, MILLION, &work_millions))
        return EXIT_STATUS_USAGE;
    const char *path = arguments->operands[0];
    Buffer json_text = {};
    CheckReport report = {.work_limit = (int64_t)work_millions * MILLION,
                          .path = path,
                          .json = &(JsonWriter){.output = &json_text}};
    json_begin_object(report.json, nullptr);
    check_file(path, &report);
    finish_json(input_get_display_name(path), &report);
    if (arguments->flags[FLAG_JSON])
        cli_print_and_free(&json_text);
    else
        print_report(input_get_display_name(path), &report);
    buffer_free(&json_text);
    check_report_free(&report);
    return error_is_set(&report.error) ? EXIT_STATUS_FAILURE : EXIT_STATUS_OK;
}

const Subcommand CHECK_SUBCOMMAND = {
    .name = "check",
    .operands = "FILE",
    .summary = "Say whether a model, a pack, a save or a script is sound",
    .min_operands = 1,
    .max_operands = 1,
    .flags =
        {
            [FLAG_JSON] = {"json", nullptr, "Print {ok, reason, warnings}"},
            [FLAG_WORK] = {"work", "N", "Millions of steps that a replay may take (default: 1000)"},
        },
    .run = run_check,
};
