#include "ui/pause_menu.h"

#include "ui/buttons.h"
#include "ui/run_caption.h"

void pause_menu_write(Buffer *out, const View *view) {
    ui_begin_dialog(out, view, _("Paused"), "narrow");
    html_append(out, "<div class='body stack pause-menu'>");
    if (view->defense) run_caption_write(out, view);
    ui_write_button(out, &(Button){.label = _("Resume"),
                                   .icon = ICON("play"),
                                   .classes = "primary big",
                                   .action = {.kind = ACTION_CLOSE_DIALOG},
                                   .autofocus = true});
    if (view->defense) ui_write_dialog_button(out, DIALOG_ALMANAC, false);
    ui_write_dialog_button(out, DIALOG_SETTINGS, false);
    view_write_slot(out, view, UI_SLOT_MENU);
    if (view_get_status(view)) ui_write_restart_button(out, view, (Button){.label = _("Restart")});
    ui_write_screen_button(out, SCREEN_TITLE, "");
    html_append(out, "</div>");
    ui_end_dialog(out);
}
