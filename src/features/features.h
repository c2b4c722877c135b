/* The composition root of the features: the one module that knows all of them, and that gives each
 * the parts of the application and the other features that it depends on. */
#pragma once

#include "app/app_services.h"

/* Constructs every feature and adds it to `services->features`, which owns it. Call it once, before
 * app_start(). */
void features_install(const AppServices *services);
