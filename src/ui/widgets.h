/* The reusable parts of panels. Each function appends HTML to `out`, and borrows its strings for
 * the duration of the call. Labels and titles are already translated. The CSS classes are defined
 * in web/styles/widgets.css and buttons.css. */
#pragma once

#include "ui/format.h"
#include "ui/html.h"
#include "ui/portrait_key.h"
#include "ui/view.h"

typedef enum { TOGGLE_NONE, TOGGLE_OFF, TOGGLE_ON } Toggle;

static inline Toggle toggle_from_bool(bool is_on) {
    return is_on ? TOGGLE_ON : TOGGLE_OFF;
}

/* Every string but `label` may be nullptr. */
typedef struct {
    const char *label;
    const char *detail;  /* A smaller second line. */
    const char *icon;    /* From ICON(). */
    const char *classes; /* "primary", "gold", "sky", "danger", "big", or a panel's own. */
    const char *key;     /* Its hotkey, from view_get_bound_key(). */
    Action action;       /* ACTION_NONE disables the button. */
    /* Its cost or refund is shown as a price. A rejection marks the button as disabled, but it
     * still sends `action`, so that a press can report the reason. */
    CommandResult result;
    Toggle toggle;
    bool icon_only; /* `label` is then the accessible name and the tooltip. */
    bool autofocus; /* Receives the focus when it appears. */
} Button;

void ui_write_button(Buffer *out, const Button *button);

/* Writes the start tag and the hotkey. The caller appends the content and "</button>". */
void ui_begin_button(Buffer *out, const Button *button);

/* A row of toggle buttons, of which one is selected. */
typedef struct {
    const char *label; /* The group's accessible name. */
    const char *const *labels;
    int32_t count, selected_index;
    Action action; /* Sent with the pressed button's index as its `amount`. */
} ButtonGroup;

void ui_write_button_group(Buffer *out, const ButtonGroup *group);

/* Writes a ButtonGroup that sets `setting`. `labels` has one item for each of its values. */
void ui_write_setting_buttons(Buffer *out, const View *view, Setting setting, const char *label,
                              const char *const *labels);

/* Writes the ButtonGroup for SETTING_DIFFICULTY. */
void ui_write_difficulty_buttons(Buffer *out, const View *view);

/* Writes the tabs of the open dialog. */
void ui_write_tabs(Buffer *out, const View *view, const char *const *labels, int32_t count);

/* Write the frame of the open dialog. Between the two calls go any of: tabs, a scrolling element of
 * class "body", and a "row" of buttons. */
void ui_begin_dialog(Buffer *out, const View *view, const char *title, const char *classes);
void ui_end_dialog(Buffer *out);

void ui_write_price(Buffer *out, int64_t amount);

/* Writes a label and its value, inside a <dl class=stats>. */
void ui_write_stat(Buffer *out, const char *label, const char *value);

/* Writes `rank_count` dots, of which the first `rank` are filled. */
void ui_write_rank_pips(Buffer *out, int32_t rank, int32_t rank_count);

void ui_write_medal(Buffer *out, Medal medal);

/* Writes `amount` in fixed-width digits, so that it does not shift as it changes. Screen readers
 * skip it, so the enclosing element must supply the accessible text. */
void ui_write_digits(Buffer *out, int64_t amount);

/* Write portraits from the selected game. `ranks` has BRANCH_COUNT items, or is nullptr. */
void ui_write_tower_portrait(Buffer *out, const View *view, int32_t kind, const int32_t *ranks);
void ui_write_portrait(Buffer *out, const View *view, PortraitSubject subject, int32_t index);

/* A multiplicity: "×3". */
Text ui_format_count(int64_t count);

/* The accessible name of a counter: "Cash: 1,200". */
Text ui_format_counter_label(const char *label, int64_t amount);

/* These return translated names. */
const char *ui_get_difficulty_label(Difficulty difficulty);
const char *ui_get_medal_label(Medal medal);
const char *ui_get_targeting_label(Targeting targeting);
