#include "features/editor/panels/field_labels.h"

#include "ui/widgets.h"

#include <string.h>

/* ---- Fields and items ---- */

typedef struct {
    const char *list_key;
    const char *add, *remove, *new_item, *numbered_item;
} ItemLabels;

static const ItemLabels ITEM_LABELS[] = {
    {"maps", N_("Add map"), N_("Remove map"), N_("New map"), N_("Map {number}")},
    {"towers", N_("Add tower"), N_("Remove tower"), N_("New tower"), N_("Tower {number}")},
    {"enemies", N_("Add enemy"), N_("Remove enemy"), N_("New enemy"), N_("Enemy {number}")},
    {"waves", N_("Add wave"), N_("Remove wave"), N_("New wave"), N_("Wave {number}")},
    {"groups", N_("Add group"), N_("Remove group"), N_("New group"), N_("Group {number}")},
    {"children", N_("Add child"), N_("Remove child"), N_("New child"), N_("Child {number}")},
    {"branches", N_("Add branch"), N_("Remove branch"), N_("New branch"), N_("Branch {number}")},
    {"ranks", N_("Add rank"), N_("Remove rank"), N_("New rank"), N_("Rank {number}")},
    {"obstacles", N_("Add obstacle"), N_("Remove obstacle"), N_("New obstacle"),
     N_("Obstacle {number}")},
    {"heroes", N_("Add hero"), N_("Remove hero"), N_("New hero"), N_("Hero {number}")},
    {"levels", N_("Add level"), N_("Remove level"), N_("New level"), N_("Level {number}")},
    {"abilities", N_("Add ability"), N_("Remove ability"), N_("New ability"),
     N_("Ability {number}")},
    {"triggers", N_("Add trigger"), N_("Remove trigger"), N_("New trigger"),
     N_("Trigger {number}")},
    {"actions", N_("Add action"), N_("Remove action"), N_("New action"), N_("Action {number}")},
};

static const ItemLabels *get_item_labels(const FieldRef *ref) {
    static const ItemLabels GENERIC = {"", N_("Add item"), N_("Remove item"), N_("New item"),
                                       N_("Item {number}")};
    for (int32_t i = 0; i < COUNT_OF(ITEM_LABELS); i++)
        if (field_ref_has_key(ref, ITEM_LABELS[i].list_key)) return &ITEM_LABELS[i];
    return &GENERIC;
}

Text field_get_title(const FieldRef *ref) {
    if (field_path_get_depth(&ref->path) == 0) return text_from_string(C_("editor tab", "Game"));
    if (ref->is_resistance) return text_from_string(ref->field.key);
    if (!ref->is_item) return text_from_string(i18n_translate(ref->field.label));
    const ItemLabels *labels = get_item_labels(ref);
    if (!ref->json) return text_from_string(i18n_translate(labels->new_item));
    const char *name = keyed_item_get_name(ref->json);
    if (*name) return text_from_string(name);
    int32_t number = field_path_get_last_step(&ref->path) + 1;
    if (field_ref_has_key(ref, "levels")) number++; /* The list starts at level 2. */
    return i18n_format_message(MSG_FROM(labels->numbered_item, ARG_INT("number", number)));
}

const char *field_get_help(const FieldRef *ref) {
    return ref->field.help ? i18n_translate(ref->field.help) : "";
}

const char *field_get_add_label(const FieldRef *list) {
    return i18n_translate(get_item_labels(list)->add);
}

const char *field_get_remove_label(const FieldRef *list) {
    return i18n_translate(get_item_labels(list)->remove);
}

/* ---- Options ---- */

/* Each table ends with a zeroed row. */
typedef struct {
    const char *option, *label;
} OptionLabel;

/* A sound is named after the model that it belongs to. */
static const OptionLabel MODEL_LABELS[] = {
    {"needler", NC_("model", "Needler")},
    {"pinwheel", NC_("model", "Pinwheel")},
    {"mortar", NC_("model", "Mortar")},
    {"frostbell", NC_("model", "Frostbell")},
    {"farwatch", NC_("model", "Farwatch")},
    {"orchard", NC_("model", "Orchard")},
    {"classic-gun", NC_("model", "Classic gun")},
    {"classic-cannon", NC_("model", "Classic cannon")},
    {"classic-frost", NC_("model", "Classic frost")},
    {"rock", NC_("model", "Rock")},
    {"gate", NC_("model", "Gate")},
    {"machine-gun", NC_("model", "Machine gun")},
    {"flak", NC_("model", "Flak")},
    {"flame", NC_("model", "Flame")},
    {"maze-cannon", NC_("model", "Maze cannon")},
    {"ice", NC_("model", "Ice")},
    {"laser", NC_("model", "Laser")},
    {"hellgate", NC_("model", "Hellgate")},
    {"rose", NC_("model", "Rose")},
    {"bluebell", NC_("model", "Bluebell")},
    {"clover", NC_("model", "Clover")},
    {"amber", NC_("model", "Amber")},
    {"plum", NC_("model", "Plum")},
    {"harlequin", NC_("model", "Harlequin")},
    {"ironbud", NC_("model", "Ironbud")},
    {"porcelain", NC_("model", "Porcelain")},
    {"skiff", NC_("model", "Skiff")},
    {"grand-zephyr", NC_("model", "Grand zephyr")},
    {"grunt", NC_("model", "Grunt")},
    {"runner", NC_("model", "Runner")},
    {"tank", NC_("model", "Tank")},
    {"boss", NC_("model", "Boss")},
    {"mite", NC_("model", "Mite")},
    {"beetle", NC_("model", "Beetle")},
    {"skitter", NC_("model", "Skitter")},
    {"moth", NC_("model", "Moth")},
    {"ironback", NC_("model", "Ironback")},
    {"dart", NC_("model", "Dart")},
    {"behemoth", NC_("model", "Behemoth")},
    {"lantern", NC_("model", "Lantern")},
    {"cutter", NC_("model", "Cutter")},
    {"kestrel", NC_("model", "Kestrel")},
    {"stormjar", NC_("model", "Stormjar")},
    {"nettlepot", NC_("model", "Nettlepot")},
    {"bramble", NC_("model", "Bramble")},
    {"ranger", NC_("model", "Ranger")},
    {"tinker", NC_("model", "Tinker")},
    {"drake", NC_("model", "Drake")},
    {"wisp", NC_("model", "Wisp")},
    {"kite", NC_("model", "Kite")},
    {"bubble", NC_("model", "Bubble")},
    {"mender", NC_("model", "Mender")},
    {"piper", NC_("model", "Piper")},
    {"smudge", NC_("model", "Smudge")},
    {"hive-queen", NC_("model", "Hive queen")},
    {"hive-queen-2", NC_("model", "Hive queen 2")},
    {"hive-queen-3", NC_("model", "Hive queen 3")},
    {"dust-baron", NC_("model", "Dust baron")},
    {"dust-baron-2", NC_("model", "Dust baron 2")},
    {"dust-baron-3", NC_("model", "Dust baron 3")},
    {"leviathan", NC_("model", "Leviathan")},
    {"leviathan-2", NC_("model", "Leviathan 2")},
    {"leviathan-3", NC_("model", "Leviathan 3")},
    {"storm-king", NC_("model", "Storm king")},
    {"storm-king-2", NC_("model", "Storm king 2")},
    {"storm-king-3", NC_("model", "Storm king 3")},
    {},
};

static const OptionLabel SHOT_LABELS[] = {
    {"needle", NC_("shot", "Needle")},     {"petals", NC_("shot", "Petals")},
    {"shell", NC_("shot", "Shell")},       {"ring", NC_("shot", "Ring")},
    {"beam", NC_("shot", "Beam")},         {"bullet", NC_("shot", "Bullet")},
    {"flak", NC_("shot", "Flak")},         {"flame", NC_("shot", "Flame")},
    {"frost", NC_("shot", "Frost")},       {"laser", NC_("shot", "Laser")},
    {"inferno", NC_("shot", "Inferno")},   {"harpoon", NC_("shot", "Harpoon")},
    {"bird", NC_("shot", "Bird")},         {"lightning", NC_("shot", "Lightning")},
    {"flask", NC_("shot", "Flask")},       {"glow", NC_("shot", "Glow")},
    {"arrow", NC_("shot", "Arrow")},       {"thorn", NC_("shot", "Thorn")},
    {"fireball", NC_("shot", "Fireball")}, {},
};

static const OptionLabel MOVEMENT_LABELS[] = {
    {"four-way", NC_("movement", "Four way")},
    {"eight-way", NC_("movement", "Eight way")},
    {"eight-way-true", NC_("movement", "Eight way true")},
    {"any-angle", NC_("movement", "Any angle")},
    {"greedy", NC_("movement", "Greedy")},
    {"weighted", NC_("movement", "Weighted")},
    {"air", NC_("movement", "Air")},
    {},
};

static const OptionLabel THEME_LABELS[] = {
    {"meadow", NC_("theme", "Meadow")},   {"mesa", NC_("theme", "Mesa")},
    {"moonlit", NC_("theme", "Moonlit")}, {"autumn", NC_("theme", "Autumn")},
    {"snow", NC_("theme", "Snow")},       {"coast", NC_("theme", "Coast")},
    {"ruins", NC_("theme", "Ruins")},     {"marsh", NC_("theme", "Marsh")},
    {"ember", NC_("theme", "Ember")},     {},
};

static const OptionLabel EFFECT_LABELS[] = {
    {"arrows", NC_("ability effect", "Arrows")},
    {"gust", NC_("ability effect", "Gust")},
    {"flare", NC_("ability effect", "Flare")},
    {"snipe", NC_("ability effect", "Snipe")},
    {"overclock", NC_("ability effect", "Overclock")},
    {"shock", NC_("ability effect", "Shock")},
    {"fire", NC_("ability effect", "Fire")},
    {"roar", NC_("ability effect", "Roar")},
    {"frost", NC_("ability effect", "Frost")},
    {"barrage", NC_("ability effect", "Barrage")},
    {"poison", NC_("ability effect", "Poison")},
    {},
};

static const OptionLabel CONDITION_LABELS[] = {
    {"none", NC_("enemy condition", "None")},
    {"slowed", NC_("enemy condition", "Slowed")},
    {"stunned", NC_("enemy condition", "Stunned")},
    {"burning", NC_("enemy condition", "Burning")},
    {"poisoned", NC_("enemy condition", "Poisoned")},
    {"shielded", NC_("enemy condition", "Shielded")},
    {"flying", NC_("enemy condition", "Flying")},
    {"boss", NC_("enemy condition", "Boss")},
    {},
};

static const OptionLabel FOUNDATION_LABELS[] = {
    {"ground", NC_("foundation", "Ground")},
    {"water", NC_("foundation", "Water")},
    {"road", NC_("foundation", "Road")},
    {},
};

static const OptionLabel EVENT_LABELS[] = {
    {"timer", NC_("trigger event", "Timer")},
    {"health", NC_("trigger event", "Health")},
    {"death", NC_("trigger event", "Death")},
    {},
};

static const OptionLabel ACTION_LABELS[] = {
    {"summon", NC_("enemy action", "Summon")},
    {"dash", NC_("enemy action", "Dash")},
    {"disable", NC_("enemy action", "Disable")},
    {"shield", NC_("enemy action", "Shield")},
    {"heal", NC_("enemy action", "Heal")},
    {"form", NC_("enemy action", "Form")},
    {},
};

static const char *find_label(const OptionLabel *labels, const char *option) {
    for (; labels->option; labels++)
        if (strcmp(labels->option, option) == 0) return i18n_translate(labels->label);
    return option;
}

static const char *find_targeting_label(const char *option) {
    for (int32_t i = 0; i < TARGETING_COUNT; i++)
        if (strcmp(TARGETING_KEYS[i], option) == 0) return ui_get_targeting_label((Targeting)i);
    return option;
}

const char *field_get_option_label(const FieldRef *ref, const char *option) {
    if (!*option && (field_is_set(&ref->field) || field_get_referenced_list(&ref->field)))
        return C_("no item", "None");
    /* TRANSLATORS: The default color, model or sound of a tower or an enemy. */
    if (!*option) return _("Its own");
    if (FIELD_REF_HAS_ANY_KEY(ref, "model", "sound")) return find_label(MODEL_LABELS, option);
    if (FIELD_REF_HAS_ANY_KEY(ref, "shot", "second-shot")) return find_label(SHOT_LABELS, option);
    if (field_ref_has_key(ref, "effect")) return find_label(EFFECT_LABELS, option);
    if (field_ref_has_key(ref, "bonus-against")) return find_label(CONDITION_LABELS, option);
    if (field_ref_has_key(ref, "builds-on")) return find_label(FOUNDATION_LABELS, option);
    if (field_ref_has_key(ref, "when")) return find_label(EVENT_LABELS, option);
    if (field_ref_has_key(ref, "do")) return find_label(ACTION_LABELS, option);
    if (field_ref_has_key(ref, "movement")) return find_label(MOVEMENT_LABELS, option);
    if (field_ref_has_key(ref, "targeting")) return find_targeting_label(option);
    if (field_ref_has_key(ref, "theme")) return find_label(THEME_LABELS, option);
    return option;
}
