/** Runs bytes through a CompressionStream or a DecompressionStream. */
import type { Bytes } from "../wasm/memory.ts";

const CHUNK_SIZE = 128 * 1024;

/** The browser transforms a chunk in one task, so chunks are small and read asynchronously. */
function streamInChunks(blob: Blob): ReadableStream<Bytes> {
  let offset = 0;
  return new ReadableStream({
    async pull(output) {
      const chunk = blob.slice(offset, offset + CHUNK_SIZE);
      offset += chunk.size;
      if (chunk.size) output.enqueue(new Uint8Array(await chunk.arrayBuffer()));
      else output.close();
    },
  });
}

/** Rejects as soon as the result exceeds `limit` bytes. */
export async function transformBytes(
  bytes: Bytes,
  transform: GenericTransformStream,
  limit = Infinity,
): Promise<Bytes> {
  let length = 0;
  const limiter = new TransformStream<Bytes, Bytes>({
    transform(chunk, output) {
      length += chunk.length;
      if (length > limit) throw new RangeError(`The result exceeds ${limit} bytes`);
      output.enqueue(chunk);
    },
  });
  const stream = streamInChunks(new Blob([bytes]))
    .pipeThrough(transform)
    .pipeThrough(limiter);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
