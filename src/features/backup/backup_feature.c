#include "features/backup/backup_feature.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "features/backup/backup_export.h"
#include "features/backup/backup_import.h"
#include "features/common/file_input.h"
#include "run/run_options.h"
#include "ui/widgets.h"

static const char EXTENSION[] = ".backup";

/* Android may have appended ".txt" to the name. */
static const char PICKER_EXTENSIONS[] = ".backup,.txt";

typedef enum { BACKUP_VERB_EXPORT, BACKUP_VERB_IMPORT, BACKUP_VERB_DECLINE } BackupVerb;

struct BackupFeature {
    BackupDependencies deps;
    BackupExport *exporter;
    BackupImport *importer;
    bool is_offer_answered; /* Since the page loaded, a backup was exported or declined. */
};

BackupFeature *backup_feature_new(BackupDependencies dependencies) {
    BackupFeature *backup = NEW(BackupFeature, 1);
    *backup = (BackupFeature){
        .deps = dependencies,
        .exporter = backup_export_new(dependencies.store, dependencies.requests, dependencies.view),
        .importer = backup_import_new((BackupImportDependencies){
            .platform = dependencies.platform,
            .jobs = dependencies.jobs,
            .requests = dependencies.requests,
            .store = dependencies.store,
            .view = dependencies.view,
            .library = dependencies.library,
        }),
    };
    return backup;
}

static void destroy_feature(void *self) {
    BackupFeature *backup = self;
    backup_export_free(backup->exporter);
    backup_import_free(backup->importer);
    free(backup);
}

/* Only one export or import runs at a time. */
static bool is_busy(const BackupFeature *backup) {
    return backup_export_is_busy(backup->exporter) ||
           backup_import_get_pass(backup->importer) != BACKUP_IMPORT_IDLE;
}

static bool is_dialog_open(const BackupFeature *backup) {
    return view_get_dialog(backup->deps.view) == dialog_from_feature(FEATURE_BACKUP);
}

void backup_import_file(BackupFeature *backup, const char *name, double size) {
    if (is_busy(backup))
        view_show_error(backup->deps.view, MSG("{file} was not imported: one backup at a time.",
                                               ARG_TEXT("file", name)));
    else
        backup_import_start(backup->importer, name, size);
}

static bool open_file(void *self, const char *name, double size) {
    if (!file_has_extension(name, EXTENSION)) return false;
    backup_import_file(self, name, size);
    return true;
}

static void start_export(BackupFeature *backup) {
    int64_t unix_seconds = (int64_t)platform_get_unix_ms(backup->deps.platform) / 1000;
    Buffer file_name = {};
    buffer_append_string(&file_name, "parapet-");
    date_format(date_from_unix_seconds(unix_seconds), &file_name);
    buffer_append_string(&file_name, EXTENSION);
    backup_export_start(backup->exporter, file_name.data);
    buffer_free(&file_name);
}

static bool handle_action(void *self, const Action *action, const char *) {
    BackupFeature *backup = self;
    if (action->kind != ACTION_FEATURE) return false;
    if (is_busy(backup)) return true;
    if (action->verb == BACKUP_VERB_IMPORT) {
        file_open_picker(backup->deps.requests, PICKER_EXTENSIONS);
        return true;
    }
    if (action->verb == BACKUP_VERB_EXPORT) start_export(backup);
    backup->is_offer_answered = true;
    if (is_dialog_open(backup)) view_close_dialog(backup->deps.view);
    return true;
}

static void write_button(Buffer *out, const BackupFeature *backup, const char *label,
                         const char *icon, BackupVerb verb) {
    Action action = action_make_for_feature(FEATURE_BACKUP, (int32_t)verb, 0);
    ui_write_button(
        out,
        &(Button){.label = label, .icon = icon, .action = is_busy(backup) ? (Action){} : action});
}

static Text get_status_text(const BackupFeature *backup) {
    int32_t export_percent = backup_export_get_percent(backup->exporter);
    if (export_percent >= 0)
        return TR("Exporting… {percent}", ARG_PERCENT("percent", export_percent));
    if (backup_export_is_busy(backup->exporter)) return TR("Exporting");
    int32_t import_percent = backup_import_get_percent(backup->importer);
    switch (backup_import_get_pass(backup->importer)) {
    case BACKUP_IMPORT_VALIDATING:
        return TR("Checking… {percent}", ARG_PERCENT("percent", import_percent));
    case BACKUP_IMPORT_MERGING:
        return TR("Importing… {percent}", ARG_PERCENT("percent", import_percent));
    default: return TR("All that you have played and made, in one file. Importing only adds.");
    }
}

static void write_settings(Buffer *out, const BackupFeature *backup) {
    html_append(out, "<div class=field><span>%s</span><div class=row>", _("Backup"));
    write_button(out, backup, _("Export"), ICON("download"), BACKUP_VERB_EXPORT);
    write_button(out, backup, _("Import"), ICON("folder-open"), BACKUP_VERB_IMPORT);
    html_append(out, "</div></div><p class=note>%s</p>", get_status_text(backup).text);
}

/* Returns why the player should export a backup. */
static const char *get_warning(const Store *store) {
    if (store_has_failed_write(store))
        return _("This browser's storage is blocked or full, so your latest changes may exist only "
                 "in this tab. Delete replays, drafts, packs or models to make room, or export a "
                 "backup, which includes everything that is not saved.");
    if (store_is_persistence_denied(store))
        return _("This browser has not agreed to keep Parapet's data, and may erase it to free "
                 "space or after a time without a visit. A backup file keeps it safe.");
    return _("Everything is saved.");
}

static void write_dialog(Buffer *out, const BackupFeature *backup) {
    ui_begin_dialog(out, backup->deps.view, _("Backup"), "narrow");
    html_append(out, "<div class='body stack'><p>%s</p></div><div class=row>",
                get_warning(backup->deps.store));
    write_button(out, backup, _("Export"), ICON("download"), BACKUP_VERB_EXPORT);
    write_button(out, backup, _("Not now"), nullptr, BACKUP_VERB_DECLINE);
    html_append(out, "</div>");
    ui_end_dialog(out);
}

/* A failed write takes precedence over the offer of a backup. Both open the same dialog. */
static void write_warning_button(Buffer *out, const BackupFeature *backup, UiSlot slot) {
    const Store *store = backup->deps.store;
    Button button = {
        .icon = ICON("triangle-alert"),
        .icon_only = backup->deps.view->screen != SCREEN_PLAY,
        .action = {.kind = ACTION_OPEN_DIALOG,
                   .value = (int32_t)dialog_from_feature(FEATURE_BACKUP)},
    };
    if (store_has_failed_write(store)) {
        button.label = _("Not saved");
        button.classes = "danger backup-offer";
    } else if (slot != UI_SLOT_STATUS && store_is_persistence_denied(store) &&
               !backup->is_offer_answered) {
        button.label = _("Backup");
        button.classes = "gold backup-offer";
    }
    if (button.label) ui_write_button(out, &button);
}

static void write_slot(void *self, UiSlot slot, Buffer *out) {
    const BackupFeature *backup = self;
    switch (slot) {
    case UI_SLOT_SETTINGS: write_settings(out, backup); break;
    case UI_SLOT_DIALOG: write_dialog(out, backup); break;
    case UI_SLOT_STATUS:
    case UI_SLOT_TITLE_TOOLBAR:
    case UI_SLOT_EDITOR_TOOLBAR:
    case UI_SLOT_RESULTS: write_warning_button(out, backup, slot); break;
    default: break;
    }
}

const FeatureHandlers BACKUP_HANDLERS = {
    .destroy = destroy_feature,
    .write_slot = write_slot,
    .handle_action = handle_action,
    .open_file = open_file,
};
