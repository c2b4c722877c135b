/* Buttons and fields with a fixed meaning, which several panels share. */
#pragma once

#include "ui/widgets.h"

/* Returns a button with the label, hotkey and action of `binding`, which is not a tower hotkey. A
 * binding that submits a command requires `view->defense`. */
Button button_make_for_binding(const View *view, Binding binding);

/* Returns a button that submits `command` to `view->defense`, with its price and any rejection. It
 * borrows `label`. */
Button button_make_for_command(const View *view, const char *label, Command command);

/* Writes a button that opens `dialog`, which is before DIALOG_FIRST_FEATURE. */
void ui_write_dialog_button(Buffer *out, Dialog dialog, bool icon_only);

/* Writes a button that shows `screen`, which is before SCREEN_EDITOR. */
void ui_write_screen_button(Buffer *out, Screen screen, const char *classes);

/* Writes a button that shows the current speed and cycles through SPEEDS. */
void ui_write_speed_cycle_button(Buffer *out, const View *view, const char *classes);

/* Writes the text field for the player's name. */
void ui_write_name_field(Buffer *out, const View *view);

/* Writes `button` with the icon and the action of a restart. If that would discard a run, its first
 * press only asks for confirmation. */
void ui_write_restart_button(Buffer *out, const View *view, Button button);

/* Writes the inspector's heading and its Close button. */
void ui_write_inspector_title(Buffer *out, const char *title);

/* A tap only selects a cell, because a finger hides it and often misses. This writes the button
 * that then commits, with `label` or the rejection in `result`. It asks for a cell unless
 * `has_target` is set. */
void ui_write_confirm_button(Buffer *out, const char *label, bool has_target, CommandResult result);
