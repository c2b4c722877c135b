#include "features/features.h"

#include "features/aids/aids_feature.h"
#include "features/backup/backup_feature.h"
#include "features/debrief/debrief_feature.h"
#include "features/editor/editor_feature.h"
#include "features/library/library_feature.h"
#include "features/link/link_feature.h"
#include "features/replays/replays_feature.h"
#include "features/sandbox/sandbox_feature.h"
#include "features/scores/scores_feature.h"
#include "features/workshop/workshop.h"

static LinkFeature *install_link(const AppServices *services) {
    LinkFeature *links = link_feature_new((LinkDependencies){
        .view = services->view,
        .requests = services->requests,
        .jobs = services->jobs,
    });
    feature_set_add(services->features, FEATURE_LINK, &LINK_HANDLERS, links);
    return links;
}

static Workshop *install_workshop(const AppServices *services) {
    Workshop *workshop = workshop_new((WorkshopDependencies){
        .platform = services->platform,
        .jobs = services->jobs,
        .requests = services->requests,
        .page = services->page,
        .view = services->view,
        .scene = services->scene,
        .store = services->store,
        .catalog = services->catalog,
    });
    feature_set_add(services->features, FEATURE_WORKSHOP, &WORKSHOP_HANDLERS, workshop);
    return workshop;
}

static BackupFeature *install_backup(const AppServices *services, LibraryFeature *library) {
    BackupFeature *backup = backup_feature_new((BackupDependencies){
        .platform = services->platform,
        .jobs = services->jobs,
        .requests = services->requests,
        .store = services->store,
        .view = services->view,
        .library = library,
    });
    feature_set_add(services->features, FEATURE_BACKUP, &BACKUP_HANDLERS, backup);
    return backup;
}

static void install_aids(const AppServices *services) {
    AidsFeature *aids = aids_feature_new((AidsDependencies){
        .view = services->view,
        .page = services->page,
        .input = services->input,
        .platform = services->platform,
        .jobs = services->jobs,
        .store = services->store,
        .session = services->session,
        .session_controller = services->session_controller,
        .placer = services->placer,
        .scene = services->scene,
    });
    feature_set_add(services->features, FEATURE_AIDS, &AIDS_HANDLERS, aids);
}

static void install_debrief(const AppServices *services) {
    DebriefFeature *debrief = debrief_feature_new((DebriefDependencies){
        .view = services->view,
        .session = services->session,
        .placer = services->placer,
        .jobs = services->jobs,
    });
    feature_set_add(services->features, FEATURE_DEBRIEF, &DEBRIEF_HANDLERS, debrief);
}

static void install_sandbox(const AppServices *services) {
    SandboxFeature *sandbox = sandbox_feature_new((SandboxDependencies){
        .view = services->view,
        .session = services->session,
        .dispatcher = services->dispatcher,
    });
    feature_set_add(services->features, FEATURE_SANDBOX, &SANDBOX_HANDLERS, sandbox);
}

static void open_backup_file(void *backup, const char *name, double size) {
    backup_import_file(backup, name, size);
}

static void open_pack_file(void *library, const char *name, double size) {
    library_import_file(library, name, size);
}

static ReplaysFeature *install_replays(const AppServices *services, LinkFeature *links,
                                       BackupFeature *backup, LibraryFeature *library) {
    ReplaysFeature *replays = replays_feature_new((ReplaysDependencies){
        .view = services->view,
        .page = services->page,
        .requests = services->requests,
        .jobs = services->jobs,
        .store = services->store,
        .archive = services->archive,
        .catalog = services->catalog,
        .session = services->session,
        .session_controller = services->session_controller,
        .dispatcher = services->dispatcher,
        .links = links,
        .backup_opener = {open_backup_file, backup},
        .pack_opener = {open_pack_file, library},
    });
    feature_set_add(services->features, FEATURE_REPLAYS, &REPLAYS_HANDLERS, replays);
    return replays;
}

static bool has_workshop_models(void *workshop, const char *pack_key) {
    return workshop_has_models(workshop, pack_key);
}

static LibraryFeature *install_library(const AppServices *services, LinkFeature *links,
                                       Workshop *workshop) {
    LibraryFeature *library = library_feature_new((LibraryDependencies){
        .view = services->view,
        .platform = services->platform,
        .requests = services->requests,
        .jobs = services->jobs,
        .store = services->store,
        .catalog = services->catalog,
        .session_controller = services->session_controller,
        .dispatcher = services->dispatcher,
        .links = links,
        .models = {has_workshop_models, workshop},
    });
    feature_set_add(services->features, FEATURE_LIBRARY, &LIBRARY_HANDLERS, library);
    return library;
}

static void install_scores(const AppServices *services, ReplaysFeature *replays) {
    ScoresFeature *scores = scores_feature_new((ScoresDependencies){
        .view = services->view,
        .platform = services->platform,
        .requests = services->requests,
        .jobs = services->jobs,
        .store = services->store,
        .archive = services->archive,
        .catalog = services->catalog,
        .session = services->session,
        .session_controller = services->session_controller,
        .replays = replays,
    });
    feature_set_add(services->features, FEATURE_SCORES, &SCORES_HANDLERS, scores);
}

static void install_editor(const AppServices *services, LibraryFeature *library,
                           ReplaysFeature *replays) {
    EditorFeature *editor = editor_feature_new((EditorDependencies){
        .platform = services->platform,
        .jobs = services->jobs,
        .page = services->page,
        .input = services->input,
        .view = services->view,
        .scene = services->scene,
        .sound = services->sound,
        .store = services->store,
        .catalog = services->catalog,
        .session = services->session,
        .session_controller = services->session_controller,
        .modes = services->modes,
        .dispatcher = services->dispatcher,
        .library = library,
        .replays = replays,
    });
    feature_set_add(services->features, FEATURE_EDITOR, &EDITOR_HANDLERS, editor);
}

/* Each feature is added after those that it uses, and is therefore destroyed before them. */
void features_install(const AppServices *services) {
    LinkFeature *links = install_link(services);
    Workshop *workshop = install_workshop(services);
    LibraryFeature *library = install_library(services, links, workshop);
    BackupFeature *backup = install_backup(services, library);
    install_aids(services);
    install_debrief(services);
    install_sandbox(services);
    ReplaysFeature *replays = install_replays(services, links, backup, library);
    install_scores(services, replays);
    install_editor(services, library, replays);
}
