/* The pages of the almanac, for the pack of `view`. Each takes the index of its subject. */
#pragma once

#include "ui/view.h"

typedef void AlmanacPageWriter(Buffer *out, const View *view, int32_t index);

/* The page of an enemy shows all the phases of its base form. That of a trait takes a Trait. */
AlmanacPageWriter almanac_page_write_tower, almanac_page_write_enemy, almanac_page_write_hero,
    almanac_page_write_ability, almanac_page_write_trait;

/* Returns the traits that the enemies, the auras, the triggers or the waves of `pack` can give. */
TraitMask almanac_page_find_traits(const Pack *pack);
