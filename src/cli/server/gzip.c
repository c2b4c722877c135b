#include "cli/server/gzip.h"

#include <zlib.h>

/* Adding 16 selects the gzip header and trailer. */
static constexpr int WINDOW_BITS = MAX_WBITS + 16;
static constexpr int MEMORY_LEVEL = 8;

bool gzip_compress(const Buffer *input, GzipLevel level, Buffer *output) {
    z_stream stream = {.next_in = (Bytef *)input->data, .avail_in = (uInt)input->length};
    if (deflateInit2(&stream, (int)level, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return false;
    int result;
    do {
        Bytef chunk[16 * 1024];
        stream.next_out = chunk;
        stream.avail_out = sizeof chunk;
        result = deflate(&stream, Z_FINISH);
        buffer_append(output, chunk, sizeof chunk - stream.avail_out);
    } while (result == Z_OK);
    deflateEnd(&stream);
    if (result == Z_STREAM_END && output->length < input->length) return true;
    buffer_free(output);
    return false;
}
