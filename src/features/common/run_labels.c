#include "features/common/run_labels.h"

#include "ui/pack_text.h"

const char *run_label_get_wave_word(const View *view) {
    return pack_text_get_term(view->defense ? defense_get_pack(view->defense) : nullptr,
                              PACK_TERM_WAVE);
}

const char *run_label_get_map_name(const RunOptions *options) {
    const Pack *pack = options->game->pack;
    return pack_text_translate(pack,
                               pack ? pack->maps[options->setup.map].name : options->game->name);
}

const char *run_label_get_stored_map_name(const RunSummary *summary) {
    return pack_text_translate_stored(summary->game, *summary->map ? summary->map : summary->game);
}
