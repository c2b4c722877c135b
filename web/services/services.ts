/** The asynchronous browser services that src/app/platform/service.h specifies. */
import { createStore, del, get, promisifyRequest, set, type UseStore } from "idb-keyval";
import * as bindings from "#bindings";
import { encodeKeys } from "../storage.ts";
import { type Bytes, encodeText } from "../wasm/memory.ts";
import { transformBytes } from "./compression.ts";
import { downloadFile, pickFiles, readOfferedFile } from "./files.ts";
import { decodeImage } from "./images.ts";

export interface ServiceRequest {
  text: string;
  bytes: Bytes;
  limit: number;
}

export interface ServiceResponse {
  status: number;
  bytes: Bytes;
}

/** A handler fails by throwing. By default the status is 1 and there are no bytes. */
type Handler = (
  request: ServiceRequest,
) => Promise<Partial<ServiceResponse>> | Promise<void> | void;

export const PORTRAITS_CHANGED = "portraitschanged";

const SCORE_TIMEOUT_MS = 60_000;
/** The timeout grows so that a long run can be sent at this rate. */
const MIN_UPLOAD_BYTES_PER_MS = 16;
const DETECTION_TIMEOUT_MS = 1500;
const database = createStore("parapet", "blobs");
/** A commit reaches the disk before it is reported, since the write-ahead copy is then removed. */
const durableDatabase: UseStore = (mode, callback) =>
  database("readonly", ({ name, transaction }) =>
    callback(transaction.db.transaction(name, mode, { durability: "strict" }).objectStore(name)),
  );
const stagedChunks: Blob[] = [];

/**
 * `parapet serve` adds a header to every file, so no other host is asked for the API. A HEAD request
 * reaches the host past every cache. If it fails, the precached copy says what the host last said.
 */
async function detectScoreServer(): Promise<boolean> {
  const signal = AbortSignal.timeout(DETECTION_TIMEOUT_MS);
  const response = await fetch("manifest.json", {
    method: "HEAD",
    cache: "no-store",
    signal,
  }).catch(() => fetch("manifest.json"));
  return response.headers.has("Parapet-Scores");
}

const handlers: Record<bindings.Service, Handler> = {
  [bindings.SERVICE_PICK_FILE]: ({ text }) => pickFiles(text),
  [bindings.SERVICE_READ_FILE]: async ({ text }) => ({ bytes: await readOfferedFile(text) }),
  async [bindings.SERVICE_READ_FILE_RANGE]({ text, bytes, limit }) {
    const start = new DataView(bytes.buffer).getUint32(0, true);
    return { bytes: await readOfferedFile(text, start, start + limit) };
  },
  [bindings.SERVICE_SAVE_FILE]: ({ text, bytes }) => downloadFile(text, [bytes]),
  [bindings.SERVICE_STAGE_FILE_CHUNK]({ bytes, limit: index }) {
    stagedChunks.splice(index, Infinity, new Blob([bytes]));
  },
  [bindings.SERVICE_SAVE_FILE_CHUNKS]: ({ text }) => downloadFile(text, stagedChunks.splice(0)),
  [bindings.SERVICE_COPY_TEXT]: ({ text }) => navigator.clipboard.writeText(text),

  [bindings.SERVICE_DEFLATE]: async ({ bytes }) => ({
    bytes: await transformBytes(bytes, new CompressionStream("deflate")),
  }),
  [bindings.SERVICE_INFLATE]: async ({ bytes, limit }) => ({
    bytes: await transformBytes(bytes, new DecompressionStream("deflate"), limit),
  }),

  async [bindings.SERVICE_GET_BLOB]({ text }) {
    const value = await get(text, database);
    return value instanceof Uint8Array ? { bytes: value as Bytes } : {};
  },
  [bindings.SERVICE_PUT_BLOB]: ({ text, bytes }) => set(text, bytes, durableDatabase),
  [bindings.SERVICE_REMOVE_BLOB]: ({ text }) => del(text, database),
  async [bindings.SERVICE_LIST_BLOBS]({ text }) {
    const range = IDBKeyRange.bound(text, `${text}\uffff`);
    const keys = await database("readonly", (store) => promisifyRequest(store.getAllKeys(range)));
    return { bytes: encodeKeys(keys.map(String), text) };
  },
  // Fails in an insecure context, which has no storage manager.
  [bindings.SERVICE_REQUEST_PERSISTENCE]: async () => ({
    status: Number(await navigator.storage.persist()),
  }),

  [bindings.SERVICE_GET_PAGE_URL]: async () => ({
    bytes: encodeText(location.href.replace(/[?#].*/, "")),
  }),
  [bindings.SERVICE_CLEAR_URL_FRAGMENT]: () =>
    history.replaceState(history.state, "", location.pathname + location.search),

  [bindings.SERVICE_DETECT_SCORE_SERVER]: async () => ({
    status: Number(await detectScoreServer()),
  }),
  async [bindings.SERVICE_FETCH_SCORES]({ text, bytes }) {
    const response = await fetch(`api/scores${text}`, {
      ...(bytes.length > 0 && { method: "POST", body: bytes }),
      signal: AbortSignal.timeout(
        SCORE_TIMEOUT_MS + Math.ceil(bytes.length / MIN_UPLOAD_BYTES_PER_MS),
      ),
    });
    return { status: response.status, bytes: new Uint8Array(await response.arrayBuffer()) };
  },

  [bindings.SERVICE_DECODE_IMAGE]: async ({ text, bytes, limit }) => ({
    bytes: await decodeImage(bytes, limit, text as ResizeQuality),
  }),
  [bindings.SERVICE_INVALIDATE_PORTRAITS]: () =>
    queueMicrotask(() => dispatchEvent(new Event(PORTRAITS_CHANGED))),
};

/** Starts the service synchronously, since some need the user's activation. Never rejects. */
export async function callService(
  service: bindings.Service,
  request: ServiceRequest,
): Promise<ServiceResponse> {
  try {
    return { status: 1, bytes: new Uint8Array(), ...(await handlers[service](request)) };
  } catch {
    return { status: 0, bytes: new Uint8Array() };
  }
}
