/* The settings dialog: sound, graphics, key bindings and the gamepad reference. */
#pragma once

#include "ui/view.h"

PanelWriter settings_dialog_write;
