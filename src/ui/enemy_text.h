/* Names, icons and plain sentences for the traits, the aura and the triggers of an enemy. All of it
 * is generated from the pack, and translated. */
#pragma once

#include "base/text.h"
#include "defense/enemy_profile.h"

typedef struct {
    const char *icon; /* From ICON(). Each has a shape of its own. */
    const char *name;
    const char *rule, *advice; /* What the trait does in any pack, and what answers it. */
} TraitText;

TraitText enemy_text_get_trait(Trait trait);

/* Returns the names of `traits`, as a list. */
Text enemy_text_format_traits(TraitMask traits);

/* Returns the name of `kind`, with its phase number unless it is a base form. */
Text enemy_text_format_name(const Pack *pack, int32_t kind);

/* Writes a paragraph of class "fact" for each trait, resistance, effect of the aura and trigger. */
void enemy_text_write_facts(Buffer *out, const Pack *pack, const EnemyProfile *profile);

/* Writes the icons of `traits` as one image, which their names label. Writes nothing for none. */
void enemy_text_write_trait_icons(Buffer *out, TraitMask traits);
