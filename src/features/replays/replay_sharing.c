#include "features/replays/replay_sharing.h"

#include "base/i18n.h"
#include "features/common/script_export_job.h"
#include "features/replays/replay_loader.h"

void replay_share_record(LinkFeature *links, const Record *record) {
    const Game *game = record->options.game;
    Buffer save = {}, script_input = {};
    save_write_link(record, &save);
    script_export_job_write_input(&script_input, record);
    Text script_name = text_format("%s-replay.txt", game->key);
    Text save_name = text_format("%s-replay.save", game->key);

    ShareOptions options = {
        .title = N_("Share"),
        .description = N_("The whole run is in this link. Anyone who opens it can watch."),
        .link_name = REPLAY_LINK_NAME,
        .bytes = save.data,
        .length = save.length,
        .files[0] = {.label = N_("Save as a script"),
                     .name = script_name.text,
                     .bytes = script_input.data,
                     .length = script_input.length,
                     .encoder = &SCRIPT_EXPORT_JOB},
    };
    /* A script only names its pack, whereas a save contains it. */
    if (game->origin == GAME_ORIGIN_CUSTOM)
        options.files[1] = (ShareFile){.label = N_("Save with its pack"),
                                       .name = save_name.text,
                                       .bytes = save.data,
                                       .length = save.length};
    link_open_share_dialog(links, &options);
    buffer_free(&save);
    buffer_free(&script_input);
}
