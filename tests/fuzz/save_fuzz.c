/* Any bytes are rejected with an error or opened, and a run that opens can continue and be saved.
 *
 * The fuzzer cannot guess a checksum or a fingerprint, so an input edits a real snapshot, whose
 * checksum is then recomputed. The first byte selects the snapshot. Each following edit is a
 * two-byte offset and the new value. */
#include "run/save.h"
#include "run/script/script_writer.h"
#include "support/run_fixtures.h"

static constexpr int32_t SAMPLE_COUNT = 12;
static constexpr int32_t WORK_LIMIT = 20000;

static GameRegistry registry;

static const Buffer *get_sample(int32_t index) {
    static Buffer samples[SAMPLE_COUNT];
    if (samples[index].length) return &samples[index];
    Run *run = fixture_new_sandbox_run(&registry, index);
    Random random = random_make((uint64_t)index, 1);
    for (int i = 0; i < 60 || (i < 600 && run_is_idle(run)); i++)
        fixture_play_random_action(run, &random);
    save_write_snapshot(run, &samples[index]);
    run_free(run);
    return &samples[index];
}

static void continue_and_resave(Run *run) {
    Random random = random_make(1, 1);
    for (int i = 0; i < 6; i++) fixture_play_random_action(run, &random);
    Buffer bytes = {};
    save_write_snapshot(run, &bytes);
    LoadedRun reloaded;
    SaveBytes save = {bytes.data, bytes.length};
    if (save_open(&registry, save, (SaveBytes){}, &reloaded, &(Error){}) != SAVE_OK) abort();
    if (run_hash_state(reloaded.run) != run_hash_state(run)) abort();
    loaded_run_free(&reloaded);
    script_write_run(run, nullptr, &bytes);
    script_write_state(run, nullptr, 0, &bytes);
    buffer_free(&bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size) return 0;
    const Buffer *original = get_sample(data[0] % SAMPLE_COUNT);
    Buffer bytes = {};
    buffer_append(&bytes, original->data, original->length);
    for (size_t i = 1; i + 3 <= size; i += 3)
        bytes.data[(size_t)(data[i] << 8 | data[i + 1]) % bytes.length] = (char)data[i + 2];
    save_write_header(bytes.data, bytes.length);

    LoadedRun loaded;
    Error error = {};
    SaveBytes save = {bytes.data, bytes.length};
    SaveResult result = save_open(&registry, save, (SaveBytes){}, &loaded, &error);
    if ((result == SAVE_OK) == error_is_set(&error)) abort();
    if (result == SAVE_OK && loaded_run_replay(&loaded, WORK_LIMIT, &(Error){}) == STEP_DONE)
        continue_and_resave(loaded.run);
    loaded_run_free(&loaded);
    buffer_free(&bytes);
    return 0;
}
