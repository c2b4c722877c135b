/* The parts of panels that describe an ability or the hero. Each writer appends HTML to `out`. */
#pragma once

#include "ui/view.h"

/* Writes the icon of the ability's `effect`, or a generic one for an unknown name. */
void ui_write_ability_icon(Buffer *out, const Ability *ability);

/* Returns the whole seconds of wave time until `ability` of `game` is ready, rounded up. */
int32_t ui_get_cooldown_seconds(const Defense *game, int32_t ability);

/* Returns "Ready", the remaining cooldown, or what would unlock `ability`. */
Text ui_format_ability_state(const Defense *game, int32_t ability);

/* Returns "Level 2". */
Text ui_format_hero_level(int32_t level);

/* Returns the hero's experience and the total that its next level needs, or that it has none. */
Text ui_format_hero_experience(const Defense *game);

/* Writes a decorative bar for the progress from the hero's level to the next. */
void ui_write_experience_bar(Buffer *out, const Defense *game);

/* Writes the portrait of `hero` at its level. */
void ui_write_hero_portrait(Buffer *out, const View *view, const Hero *hero);
