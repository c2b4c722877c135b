#include "features/backup/backup_format.h"

#include "base/i18n.h"
#include "features/common/file_input.h"

#include <string.h>

constexpr uint32_t FORMAT_VERSION = 1;

static const char MAGIC[] = BACKUP_MAGIC;

typedef struct {
    char magic[sizeof MAGIC - 1];
    uint32_t version, checksum;
} BackupHeader;

static_assert(sizeof(BackupHeader) == BACKUP_HEADER_SIZE, "the header is written as a raw struct");

static uint64_t hash_header(const BackupHeader *header) {
    return hash_bytes(header, offsetof(BackupHeader, checksum));
}

static uint64_t hash_part(uint64_t previous_checksum, const void *bytes, size_t length) {
    const uint64_t hashes[] = {previous_checksum, hash_bytes(bytes, length)};
    return hash_bytes(hashes, sizeof hashes);
}

void backup_write_header(BackupChain *chain, Buffer *out) {
    BackupHeader header = {.version = FORMAT_VERSION};
    memcpy(header.magic, MAGIC, sizeof header.magic);
    chain->checksum = hash_header(&header);
    header.checksum = (uint32_t)chain->checksum;
    buffer_append(out, &header, sizeof header);
}

void backup_write_frame(BackupChain *chain, const void *bytes, size_t length, Buffer *out) {
    chain->length = (uint32_t)length;
    chain->checksum = hash_part(chain->checksum, bytes, length);
    buffer_append(out, &chain->length, sizeof chain->length);
    buffer_append(out, &chain->checksum, sizeof chain->checksum);
}

BackupResult backup_read_header(BackupChain *chain, const char *bytes, size_t length) {
    BackupHeader header;
    if (memcmp(bytes, MAGIC, length < sizeof header.magic ? length : sizeof header.magic) != 0)
        return BACKUP_WRONG_FORMAT;
    if (length < sizeof header) return BACKUP_TRUNCATED;
    memcpy(&header, bytes, sizeof header);
    chain->checksum = hash_header(&header);
    if (header.checksum != (uint32_t)chain->checksum) return BACKUP_CORRUPT;
    return header.version > FORMAT_VERSION ? BACKUP_NEWER_VERSION : BACKUP_OK;
}

void backup_read_frame(BackupChain *chain, const char *frame) {
    chain->previous_checksum = chain->checksum;
    memcpy(&chain->length, frame, sizeof chain->length);
    memcpy(&chain->checksum, frame + sizeof chain->length, sizeof chain->checksum);
}

bool backup_verify_part(const BackupChain *chain, const char *bytes) {
    return chain->checksum == hash_part(chain->previous_checksum, bytes, chain->length);
}

void backup_visit_item(BackupItem *item, Codec *codec) {
    codec_visit_string(codec, item->key.name, sizeof item->key.name);
    codec_visit_i32(codec, &item->version, 0, INT32_MAX);
    codec_visit_bytes(codec, &item->bytes, &item->length);
}

/* Passes the fields of a value through without decoding them. */
static void visit_raw_fields(void *value, Codec *codec) {
    BackupItem *item = value;
    if (codec_is_reading(codec)) {
        item->bytes = codec->next;
        item->length = (size_t)(codec->end - codec->next);
    } else {
        buffer_append(codec->output, item->bytes, item->length);
    }
}

static StorageFormat make_raw_format(int32_t version) {
    return (StorageFormat){
        .corruption_message = N_("Something stored was damaged and has been set aside."),
        .version = version,
        .visit = visit_raw_fields,
    };
}

StoreStatus backup_load_item(Store *store, BackupItem *item) {
    StorageFormat format = make_raw_format(INT32_MAX);
    StoreStatus status = store_load(store, &item->key, &format, item);
    if (status == STORE_OK) item->version = store_get_loaded_version(store);
    return status;
}

bool backup_save_item(Store *store, BackupItem *item) {
    StorageFormat format = make_raw_format(item->version);
    return store_save(store, &item->key, &format, item) == STORE_OK;
}
