#include "ui/goal_text.h"

#include "base/i18n.h"
#include "ui/pack_text.h"

Text goal_text_format(const Pack *pack, const Map *map) {
    const Goal *goal = &map->rules.goal;
    if (goal->kind == GOAL_WAVES) return (Text){};
    if (goal->kind == GOAL_CASH)
        return TR("Hold {amount} cash", ARG_NUMBER("amount", goal->amount));
    const char *name = pack_text_translate(pack, pack->enemies[goal->enemy].name);
    if (goal->amount == 1) return TR("Defeat {enemy}", ARG_TEXT("enemy", name));
    /* TRANSLATORS: A goal, as in "Defeat Skiff ×3". The name has no plural form. */
    return TR("Defeat {enemy} ×{amount}", ARG_TEXT("enemy", name),
              ARG_NUMBER("amount", goal->amount));
}
