/* Performs the actions of the form controls. */
#pragma once

#include "features/editor/workspace.h"
#include "ui/action.h"

/* Performs `action`, whose verb is one that takes a field path. `text` is the value of the input
 * that sent it, or "". `view` supplies the built-in games. An action whose path or arguments do not
 * fit the document, as from a stale page, is ignored. */
void form_handle_action(Workspace *workspace, const View *view, const Action *action,
                        const char *text);
