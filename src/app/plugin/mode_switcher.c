#include "app/plugin/mode_switcher.h"

#include "base/memory.h"

static const ModeHandlers NO_HANDLERS = {};

struct ModeSwitcher {
    GestureRecognizer *gestures;
    Mode *modes; /* In ascending order of priority. */
    int32_t mode_count, mode_capacity;
    Mode active;
};

ModeSwitcher *mode_switcher_new(GestureRecognizer *gestures) {
    ModeSwitcher *switcher = NEW(ModeSwitcher, 1);
    *switcher = (ModeSwitcher){.gestures = gestures, .active.handlers = &NO_HANDLERS};
    return switcher;
}

void mode_switcher_free(ModeSwitcher *switcher) {
    free(switcher->modes);
    free(switcher);
}

void mode_switcher_add(ModeSwitcher *switcher, Mode mode) {
    RESERVE(switcher->modes, switcher->mode_capacity, switcher->mode_count + 1);
    switcher->modes[switcher->mode_count++] = mode;
}

void mode_switcher_deactivate(ModeSwitcher *switcher) {
    mode_leave(switcher->active);
    switcher->active = (Mode){.handlers = &NO_HANDLERS};
    *switcher->gestures = (GestureRecognizer){};
}

void mode_switcher_activate(ModeSwitcher *switcher) {
    mode_switcher_deactivate(switcher);
    for (int32_t i = switcher->mode_count - 1; i >= 0; i--) {
        Mode mode = switcher->modes[i];
        if (!mode.handlers->is_applicable(mode.self)) continue;
        switcher->active = mode;
        mode_enter(mode);
        return;
    }
}

Mode mode_switcher_get_active(const ModeSwitcher *switcher) {
    return switcher->active;
}

bool mode_switcher_is_active(const ModeSwitcher *switcher, const ModeHandlers *handlers) {
    return switcher->active.handlers == handlers;
}
