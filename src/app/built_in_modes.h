/* Creates and registers the application's own modes. A new kind of game adds its mode here. */
#pragma once

#include "app/app_services.h"

typedef struct {
    Mode defense_demo, arcade_demo, defense, arcade, replay;
} BuiltInModes;

/* Adds the modes to `services->modes`. */
[[nodiscard]] BuiltInModes built_in_modes_install(const AppServices *services);

/* None of the modes may be active, or be activated afterward. */
void built_in_modes_free(BuiltInModes *modes);
