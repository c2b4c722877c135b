#include "cli/check/check_script.h"

#include "cli/common/input_file.h"

void check_script(const Buffer *file, CheckReport *report) {
    GameRegistry registry = {};
    ScriptPlayer player = {.registry = &registry, .work_limit = report->work_limit};
    Error error = {};
    ScriptResult result = input_play_script(&player, report->path, file, &error);
    if (result == SCRIPT_WORK_EXHAUSTED)
        check_report_set_work_exhausted(report, "line", error.line);
    else
        report->error = error;
    for (int32_t i = 0; i < player.rejected_count; i++)
        check_report_add_warning(report, "line %d is refused: %s", player.rejected[i].line,
                                 rejection_get_message(player.rejected[i].rejection));
    if (player.run) check_report_summarize_run(report, player.run);
    run_free(player.run);
    script_player_free(&player);
    game_registry_free(&registry);
}
