#include "support/random_pack.h"

#include "defense/pack/map.h"

#include <stdlib.h>
#include <string.h>

/* Packs are expanded from templates, in which ' stands for ", `<a|b>` is a uniform choice, and
 * `$name` is a production of GRAMMAR. The loader accepts the trailing commas. */
static const struct {
    const char *name, *text;
} GRAMMAR[] = {
    {"flag", "<true|false>"},
    {"type", "'<physical|fire|shock>'"},
    {"time", "<0.05|0.3|0.5|1|1|2|3>"},
    {"amount", "<1|1|2|3|5|8|13|20|<40|40|1000000>>"},
    {"range", "<1.5|2|2.5|3|3.7|5|<6|180>>"},
    {"ability", "'b<0|1|2|3>'"},
    {"targeting", "'targeting': '<first|last|near|strong|weak>',"},
    {"hit", "'damage': <1|2|3|5|9|<20|20|900000>>, <|'damage-type': $type,> <|||'pierce': $amount,>"
            "<||||'armour-bonus': $amount,>"
            "<|||'slow': <1|25|51|90>, 'slow-time': $time, <|'brittle': $amount,>>"
            "<||||'stun-time': $time,> <||||'burn': $amount, 'burn-time': $time,>"
            "<||||'poison': $amount, 'poison-time': $time,> <|||'knockback': <0.3|2|16>,>"
            "<||||'expose': <10|33|400>, 'expose-time': $time,>"
            "<||||'shred': $amount, 'shred-time': $time,> <|||'reveal-time': $time,>"
            "<||||||||||||||||||||||||'bounty-bonus': 2,>"
            "<|||'bonus-against': '<slowed|stunned|burning|poisoned|shielded|flying|boss>',"
            "'bonus-damage': $amount,>"},
    {"attack",
     "$hit 'rate': <0.3|0.5|1|1|2|<5|5|50>>, 'range': $range, <||'targets': <2|3|200>,>"
     "<|||'min-range': <0.5|1|1.4>,> <|||'lobbed': true,> <||'detect': true,>"
     "<|||'splash': <0.5|1.5|16>, <|'splash-limit': 2,>> <|||||'skewer': <1|200>,>"
     "<|||||'chain': <1|3|50>, 'chain-range': <1|3|16>,> <|||||'spin-up': <50|400>,>"
     "<||||'critical-every': <1|3>, 'critical-damage': $amount,>"
     "<$projectile|$projectile 'hits-air': true,|$projectile 'hits-air': true,|"
     "<'traps': <1|4|50>,|'traps': 3,|$projectile 'hits-air': true, 'hits-ground': false,>>"},
    {"projectile", "<|'shot-speed': <0.5|6|15|200>, <||'impact-radius': <0.5|16>,>>"},
    {"boost",
     "'<damage|pierce>': <1|4>, <||'range': <0.5|2>,> <||'rate': <0.5|1>,> <||'haste': <20|400>,>"
     "<||'detect': true,> <|||'hits-air': true,> <||||'lobbed': true,> <||||'targets': 1,>"
     "<||||'min-range': <1|16>,> <||||'damage-type': 'fire',> <||||'splash': 1,>"
     "<||||'traps': 2,> <||||'slow': 90, 'slow-time': 0.5,> <|||||'chain': 2,>"},
    {"unit", "$targeting 'stats': {$attack <||||'haste': 50,> <|||'income': 7, 'interest': 10,>"
             "<||||'heal': 1,>}, <||'second': {$attack},> <||'aura': {$boost <||'income': 3,>},>"},
    {"change", "<'add': {'damage': 2}|'multiply': {'rate': 1.01}|'add': {'detect': $flag}|"
               "'add': {'lobbed': $flag}|'aura': {'range': 1, 'damage': 1}|"
               "'second': {'add': {'damage': 1, 'rate': 1, 'range': 2}}>,"},
    {"rank", "{'name': 'r', 'cost': <0|15|99>, $change <||'ability': $ability,>},"},
    {"tower", "'cost': <0|10|33|70>, <||'cost-step': 7,> $unit <|||'walk-through': <100|300>,>"
              "'branches': [{'ranks': [$rank $rank $rank]}, <|{'ranks': [$rank]}>],"},
    {"hero", "'speed': <1|5|40>, $unit 'abilities': ['b<0|1>', 'b<2|3>'],"
             "'levels': [{'experience': 3, $change}, {'experience': 20, $change}],"},
    {"zone", "'cooldown': <0.05|1|4>, 'aimed': $flag, <|'radius': <0.25|2|4>,> <|'delay': $time,>"
             "<||'level': 2,> <$strike|$strike 'duration': $time, 'every': $time,|"
             "'duration': $time, 'boost': {$boost}, <|$strike>>"},
    {"strike", "'strike': {$hit <||'detect': false,> <||'hits-air': false,>}, <||'limit': 2,>"},
    {"traits", "<|||'stealth': true,> <||||'flying': true,> <|||'shield': <3|20|2000000000>,>"
               "<|||'regen': $amount,> <||'regrow': $time,>"
               "<||'resist': {$type: <-400|-50|33|100>},>"},
    {"enemy",
     "'hp': <1|3|8|20|50|<150|150|2000000000>>, 'speed': <1.5|2|2.5|3.3|5|<9|40>>,"
     "'bounty': <0|1|5|17>, 'score': <0|1|11>, <|||'armour': $amount,> <||||'boss': true,> $traits"
     "<|||'aura': {'range': <1|2.5|16>, 'heal': $amount, <|'speed': <30|400>,> <|'armour': 2,>"
     "<|'conceal': true,>},>"},
    {"movement", "'<four-way|eight-way|eight-way-true|any-angle|greedy|weighted>'"},
    {"event", "<'when': 'timer', 'every': $time, <|'first': $time,> <|'warning': 0.05,>|"
              "'when': 'health', 'below': <20|60|99>, 'warning': <0|0.5>,>"},
    {"disable", "{'do': 'disable', 'range': $range, 'time': <0.05|0.5>},"},
    {"action", "<{'do': 'dash', 'speed': <50|400>, 'time': $time},|$disable|"
               "{'do': 'shield', 'amount': $amount},|{'do': 'heal', 'amount': $amount},>"},
    {"group", "{'enemy': '<e0|e1|e2|e3|e4|e5|e6|e7|e5|e7|a0|a1>', 'count': <1|2|3|6>,"
              "'gap': <0|0.2|0.6>, 'at': <0|0|1>, 'entry': <0|0|1|2>, <|'traits': {$traits}>},"},
    {"wave", "{'groups': [$group $group <|$group>]},"},
    {"rules",
     "'cash': <400|1500|100000000>, 'lives': <100000|100000|100000|100000|30>,"
     "'sell': <0|70|100>, 'wave-score': 0, 'life-score': 0, 'abilities': [<|$ability>],"
     "<|'early-call': 40,|'early-call': 1000000000,> <|'height-range': <15|100>,>"
     "<|'line-of-sight': true,> <||'medipack': {'cost': 5},> <|||'slots': 6, 'slot': {'cost': 9},>"
     "<||'growth': {'hp': <1.3|10>, 'speed': <1|100>, <|'formula': {'constant': 4, 'linear': 1,"
     "'seconds': 0.5, 'new-kinds': 2},>},>"
     "<||'mechanics': {'separate-timers': $flag, 'carry-burn': $flag, 'own-resistance': $flag,"
     "'haste-spin-up': $flag},>"
     "<||'goal': {'cash': <500|1000000000>},|'goal': {'defeat': 'e<1|3|5>', 'count': <1|4>},>"},
};

typedef struct {
    Buffer *json;
    Random *random;
} Generator;

static int32_t draw_below(const Generator *generator, int32_t limit) {
    return random_next_below(generator->random, limit);
}

/* Returns the first '|', '>' or NUL in `text` that is outside any nested choice. */
static const char *find_option_end(const char *text) {
    for (int32_t depth = 0; *text && (depth > 0 || (*text != '|' && *text != '>')); text++)
        depth += (*text == '<') - (*text == '>');
    return text;
}

static void expand_template(const Generator *generator, const char *text);

/* `text` follows the '<'. Returns the text after the matching '>'. */
static const char *expand_choice(const Generator *generator, const char *text) {
    int32_t option_count = 1;
    const char *end = find_option_end(text);
    for (; *end == '|'; end = find_option_end(end + 1)) option_count++;
    for (int32_t i = draw_below(generator, option_count); i > 0; i--)
        text = find_option_end(text) + 1;
    expand_template(generator, text);
    return end + 1;
}

/* `text` follows the '$'. Returns the text after the name. */
static const char *expand_production(const Generator *generator, const char *text) {
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz");
    for (int i = 0; i < COUNT_OF(GRAMMAR); i++) {
        if (strlen(GRAMMAR[i].name) != length || memcmp(GRAMMAR[i].name, text, length) != 0)
            continue;
        expand_template(generator, GRAMMAR[i].text);
        return text + length;
    }
    abort();
}

/* Expands `text` up to its end, or to the end of the option that it starts. */
static void expand_template(const Generator *generator, const char *text) {
    while (*text && *text != '|' && *text != '>') {
        char character = *text++;
        if (character == '<')
            text = expand_choice(generator, text);
        else if (character == '$')
            text = expand_production(generator, text);
        else
            *buffer_extend(generator->json, 1) = character == '\'' ? '"' : character;
    }
}

/* Expands a template after formatting its arguments. */
[[gnu::format(printf, 2, 3)]]
static void write_template(const Generator *generator, const char *format, ...) {
    Buffer text = {};
    va_list arguments;
    va_start(arguments);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    expand_template(generator, text.data);
    buffer_free(&text);
}

/* ---- Enemies ---- */

/* Kinds 2n and 2n + 1 are a pair, whose members may become each other. Children and summons come
 * from earlier pairs, so the population is bounded. */
constexpr int32_t ENEMY_PAIR_COUNT = 4;

static void write_enemy(const Generator *generator, int32_t index, bool has_form_cycle) {
    int32_t earlier_count = index / 2 * 2;
    write_template(generator, "{'key': 'e%d', $enemy 'movement': $movement, 'children': [", index);
    for (int32_t i = earlier_count ? draw_below(generator, 3) : 0; i > 0; i--)
        write_template(generator, "{'enemy': 'e%d', 'count': <1|1|2>},",
                       draw_below(generator, earlier_count));
    write_template(generator, "], 'triggers': [<|{$event 'actions': [$action <|$action>]},>"
                              "<||||{'when': 'death', 'actions': [$disable]},>");
    if (earlier_count > 0 && !has_form_cycle)
        write_template(generator,
                       "<|{<'when': 'timer', 'every': $time, 'times': 2|'when': 'death'|"
                       "'when': 'health', 'below': 70, 'warning': 0>, 'actions': "
                       "[{'do': 'summon', 'enemy': '<e%d|e0|e1|a0>', 'count': <1|2>}]},>",
                       draw_below(generator, earlier_count));
    if (has_form_cycle || index % 2)
        write_template(
            generator,
            "{$event 'actions': [<|$action> {'do': 'form', 'enemy': '<e%d|e%d|e%d|a1>'}]}",
            index ^ 1, index ^ 1, index ^ 1);
    write_template(generator, "]},");
}

static void write_enemies(const Generator *generator) {
    write_template(generator, "'enemies': [");
    for (int32_t pair = 0; pair < ENEMY_PAIR_COUNT; pair++) {
        bool has_form_cycle = draw_below(generator, 3) == 0;
        write_enemy(generator, 2 * pair, has_form_cycle);
        write_enemy(generator, 2 * pair + 1, has_form_cycle);
    }
    write_template(generator,
                   "{'key': 'a0', $enemy 'movement': 'air'},"
                   "{'key': 'a1', $enemy 'movement': 'air', 'children': [{'enemy': 'a0'}]}],");
}

/* ---- The map ---- */

constexpr int32_t MAP_WIDTH = 11;
constexpr int32_t MAP_HEIGHT = 8;

typedef char MapRows[MAP_HEIGHT][MAP_WIDTH + 1];

/* A road is at level 0, on ground or on a bridge. */
static void pave_cell(MapRows rows, MapRows levels, Cell cell) {
    if (rows[cell.y][cell.x] != '~' || cell.x == 0 || cell.x == MAP_WIDTH - 1)
        rows[cell.y][cell.x] = '.';
    levels[cell.y][cell.x] = '0';
}

/* Writes a road from `cell` to the last column. */
static void write_road(const Generator *generator, MapRows rows, MapRows levels, Cell cell) {
    write_template(generator, "{'corners': [[%d, %d],", cell.x, cell.y);
    pave_cell(rows, levels, cell);
    for (bool is_vertical = false; cell.x < MAP_WIDTH - 1;) {
        is_vertical = !is_vertical && cell.x > 0 && draw_below(generator, 2);
        Cell step = {!is_vertical, draw_below(generator, 3) - 1};
        if (is_vertical) step.y = cell.y < MAP_HEIGHT / 2 ? 1 : -1;
        if (cell.y + step.y < 0 || cell.y + step.y >= MAP_HEIGHT) step.y = 0;
        for (int32_t i = draw_below(generator, 4); i >= 0; i--) {
            Cell next = {cell.x + step.x, cell.y + step.y};
            if (next.x >= MAP_WIDTH || next.y < 0 || next.y >= MAP_HEIGHT) break;
            cell = next;
            pave_cell(rows, levels, cell);
        }
        write_template(generator, "[%d, %d],", cell.x, cell.y);
    }
    write_template(generator, "]},");
}

/* Both roads may start on one cell, and then fork. */
static void write_roads(const Generator *generator, MapRows rows, MapRows levels) {
    write_template(generator, "'roads': [");
    write_road(generator, rows, levels, (Cell){0, 3});
    write_road(generator, rows, levels, (Cell){0, draw_below(generator, 2) ? 3 : 6});
    write_template(generator, "],");
}

/* The top row and the outer columns stay open, so every entry has a route. A wall from the bottom
 * can make that route lead away from the exit. */
static void add_maze(const Generator *generator, MapRows rows) {
    int32_t wall_x = 2 + draw_below(generator, 2 * MAP_WIDTH);
    for (int32_t y = 0; y < MAP_HEIGHT; y++) {
        rows[y][0] = rows[y][MAP_WIDTH - 1] = '.';
        if (wall_x < MAP_WIDTH - 1) rows[y][wall_x] = 'r';
    }
    memset(rows[0], '.', MAP_WIDTH);
    rows[2][0] = rows[MAP_HEIGHT - 1][0] = 'S';
    rows[draw_below(generator, MAP_HEIGHT)][MAP_WIDTH - 1] = 'E';
    rows[draw_below(generator, MAP_HEIGHT)][MAP_WIDTH - 1] = 'E';
}

static void write_map(const Generator *generator) {
    static const char TERRAINS[] = "..............~~mrrt ";
    static const char LEVELS[] = "000000000000000123";
    MapRows rows = {}, levels = {};
    for (int32_t y = 0; y < MAP_HEIGHT; y++) {
        for (int32_t x = 0; x < MAP_WIDTH; x++) {
            rows[y][x] = TERRAINS[draw_below(generator, sizeof TERRAINS - 1)];
            levels[y][x] = LEVELS[draw_below(generator, sizeof LEVELS - 1)];
        }
    }
    write_template(generator, "'maps': [{'key': 'm', <|||'rules': {'towers': ['t0', 't1', 't4'],"
                              "'line-of-sight': true},>");
    if (draw_below(generator, 2))
        write_roads(generator, rows, levels);
    else
        add_maze(generator, rows);

    write_template(generator, "'rows': [");
    for (int32_t y = 0; y < MAP_HEIGHT; y++) write_template(generator, "'%s',", rows[y]);
    write_template(generator, "], 'levels': [");
    for (int32_t y = 0; y < MAP_HEIGHT; y++) write_template(generator, "'%s',", levels[y]);
    write_template(generator, "], 'obstacles': [");
    for (int32_t y = 0; y < MAP_HEIGHT; y++)
        for (int32_t x = 0; x < MAP_WIDTH; x++)
            if (rows[y][x] == 'r' || rows[y][x] == 't')
                write_template(generator, "<|{'at': [%d, %d], 'cost': <0|25>},>", x, y);
    write_template(generator, "]}],");
}

void random_pack_write(Buffer *json, Random *random) {
    const Generator *generator = &(Generator){json, random};
    write_template(generator,
                   "{'key': 'random', 'rules': {$rules 'waves-to-win': <2|3|4|6>},"
                   "'waves': [$wave $wave $wave], 'abilities': [{'key': 'b0', $zone},"
                   "{'key': 'b1', $zone}, {'key': 'b2', $zone}, {'key': 'b3', $zone}],"
                   "'heroes': [{'key': 'h0', $hero}, {'key': 'h1', $hero}],"
                   "'towers': [{'key': 't0', $tower}, {'key': 't1', $tower}, {'key': 't2', $tower},"
                   "{'key': 't3', $tower 'builds-on': [<|'ground',> 'water']},"
                   "{'key': 't4', $tower 'builds-on': [<|'ground',> 'road']}],");
    write_enemies(generator);
    write_map(generator);
    write_template(generator, "}");
}
