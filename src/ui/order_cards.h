/* The inspector's content for the selected hero, ability or obstacle. Every function requires
 * `view->defense`, and writes nothing unless one of those is selected. For the hero, the
 * body is only how to move it. */
#pragma once

#include "ui/view.h"

PanelWriter order_card_write_header, order_card_write_totals, order_card_write_body;
