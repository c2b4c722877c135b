#include "cli/server/gzip_cache.h"

#include "base/memory.h"
#include "cli/server/gzip.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

static constexpr size_t FILE_BYTES_MAX = 16 * 1024 * 1024;
static constexpr size_t CACHE_BYTES_MAX = 32 * 1024 * 1024;

typedef struct CacheEntry {
    struct CacheEntry *newer;
    atomic_int reference_count; /* One for the cache, and one for each response. */
    struct stat file_status;
    Buffer compressed; /* Empty if the file is incompressible. */
} CacheEntry;

struct GzipCache {
    pthread_mutex_t list_lock;
    /* Held on a miss, so that concurrent requests compress a file once, and hits do not wait. */
    pthread_mutex_t compression_lock;
    CacheEntry *oldest;
    size_t byte_count;
};

GzipCache *gzip_cache_new(void) {
    GzipCache *cache = NEW(GzipCache, 1);
    pthread_mutex_init(&cache->list_lock, nullptr);
    pthread_mutex_init(&cache->compression_lock, nullptr);
    return cache;
}

static void release_entry(void *context) {
    CacheEntry *entry = context;
    if (atomic_fetch_sub(&entry->reference_count, 1) > 1) return;
    buffer_free(&entry->compressed);
    free(entry);
}

static size_t get_entry_size(const CacheEntry *entry) {
    return sizeof *entry + entry->compressed.length;
}

static void evict_entries(GzipCache *cache, size_t max_bytes) {
    while (cache->oldest && cache->byte_count > max_bytes) {
        CacheEntry *entry = cache->oldest;
        cache->oldest = entry->newer;
        cache->byte_count -= get_entry_size(entry);
        release_entry(entry);
    }
}

void gzip_cache_free(GzipCache *cache) {
    evict_entries(cache, 0);
    pthread_mutex_destroy(&cache->list_lock);
    pthread_mutex_destroy(&cache->compression_lock);
    free(cache);
}

/* Compares the change time, because a copy can preserve the modification time. */
static bool is_same_version(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

/* Returns a new reference, or nullptr. */
static CacheEntry *find_entry(GzipCache *cache, const struct stat *file_status) {
    pthread_mutex_lock(&cache->list_lock);
    CacheEntry *entry = cache->oldest;
    while (entry && !is_same_version(&entry->file_status, file_status)) entry = entry->newer;
    if (entry) atomic_fetch_add(&entry->reference_count, 1);
    pthread_mutex_unlock(&cache->list_lock);
    return entry;
}

static void insert_entry(GzipCache *cache, CacheEntry *entry) {
    pthread_mutex_lock(&cache->list_lock);
    evict_entries(cache, CACHE_BYTES_MAX - get_entry_size(entry));
    CacheEntry **end = &cache->oldest;
    while (*end) end = &(*end)->newer;
    *end = entry;
    cache->byte_count += get_entry_size(entry);
    pthread_mutex_unlock(&cache->list_lock);
}

/* Returns a new reference, or nullptr if the file is unreadable. */
static CacheEntry *add_entry(GzipCache *cache, int descriptor, const struct stat *file_status) {
    Buffer contents = {};
    size_t size = (size_t)file_status->st_size;
    CacheEntry *entry = nullptr;
    if (pread(descriptor, buffer_extend(&contents, size), size, 0) == file_status->st_size) {
        entry = NEW(CacheEntry, 1);
        atomic_init(&entry->reference_count, 2);
        entry->file_status = *file_status;
        (void)gzip_compress(&contents, GZIP_LEVEL_DEFAULT, &entry->compressed);
        insert_entry(cache, entry);
    }
    buffer_free(&contents);
    return entry;
}

struct MHD_Response *gzip_cache_create_response(GzipCache *cache, int descriptor,
                                                const struct stat *file_status) {
    size_t size = (size_t)file_status->st_size;
    if (size < GZIP_INPUT_BYTES_MIN || size > FILE_BYTES_MAX) return nullptr;
    CacheEntry *entry = find_entry(cache, file_status);
    if (!entry) {
        pthread_mutex_lock(&cache->compression_lock);
        entry = find_entry(cache, file_status);
        if (!entry) entry = add_entry(cache, descriptor, file_status);
        pthread_mutex_unlock(&cache->compression_lock);
    }
    if (!entry) return nullptr;
    struct MHD_Response *response = nullptr;
    if (entry->compressed.length)
        response = MHD_create_response_from_buffer_with_free_callback_cls(
            entry->compressed.length, entry->compressed.data, release_entry, entry);
    if (!response) release_entry(entry);
    return response;
}
