#include "app/built_in_modes.h"

#include "app/modes/arcade/arcade_demo_mode.h"
#include "app/modes/arcade/arcade_mode.h"
#include "app/modes/defense/defense_demo_mode.h"
#include "app/modes/defense/defense_mode.h"
#include "app/modes/replay_mode.h"

#include <stdlib.h>

static Mode add_mode(const AppServices *services, Mode mode) {
    mode_switcher_add(services->modes, mode);
    return mode;
}

BuiltInModes built_in_modes_install(const AppServices *services) {
    /* In ascending order of priority. */
    BuiltInModes modes;
    DemoDependencies demo = {
        .platform = services->platform,
        .page = services->page,
        .view = services->view,
        .catalog = services->catalog,
        .sound = services->sound,
    };
    modes.defense_demo = add_mode(services, defense_demo_mode_new(demo, services->scene));
    modes.arcade_demo = add_mode(services, arcade_demo_mode_new(demo));

    DefenseModeDependencies defense = {
        .controls = {.platform = services->platform,
                     .page = services->page,
                     .input = services->input,
                     .view = services->view,
                     .scene = services->scene,
                     .session = services->session,
                     .placer = services->placer},
        .sound = services->sound,
        .session_controller = services->session_controller,
    };
    modes.defense = add_mode(services, defense_mode_new(defense));

    ArcadeModeDependencies arcade = {
        .platform = services->platform,
        .page = services->page,
        .input = services->input,
        .view = services->view,
        .sound = services->sound,
        .session = services->session,
        .session_controller = services->session_controller,
        .dispatcher = services->dispatcher,
    };
    modes.arcade = add_mode(services, arcade_mode_new(arcade));

    ReplayModeDependencies replay = {
        .platform = services->platform,
        .view = services->view,
        .session = services->session,
        .dispatcher = services->dispatcher,
        .defense_mode = modes.defense,
        .arcade_mode = modes.arcade,
    };
    modes.replay = add_mode(services, replay_mode_new(replay));
    return modes;
}

void built_in_modes_free(BuiltInModes *modes) {
    free(modes->defense_demo.self);
    free(modes->arcade_demo.self);
    free(modes->defense.self);
    free(modes->arcade.self);
    free(modes->replay.self);
    *modes = (BuiltInModes){};
}
