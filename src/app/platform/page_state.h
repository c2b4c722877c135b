/* The state of the page that hosts the application. The application owns one PageState and keeps it
 * current; modes and features receive a const pointer that is valid for their whole lifetime. */
#pragma once

#include "app/platform/platform.h"

typedef struct {
    bool is_active;         /* The page is visible and has focus. */
    bool is_clock_manual;   /* ?clock=manual: ticks pass only in a script's `wait`. */
    bool is_motion_reduced; /* By the player's setting, or else by the device's. */
    bool is_muted;          /* Run events make no sound. Set while a script plays. */
    PageLayout layout;      /* As last measured. */
} PageState;
