/** Web Storage, as src/app/platform/platform.h describes it. */
import { type PlatformImports, STORAGE_LOCAL, type StorageArea } from "#bindings";
import { type Bytes, decodeText, encodeText } from "./wasm/memory.ts";

/** Returns undefined where storage is blocked or full. Even reading the property can throw. */
function tryStorage<Result>(
  area: StorageArea,
  access: (storage: Storage) => Result,
): Result | undefined {
  try {
    return access(area === STORAGE_LOCAL ? localStorage : sessionStorage);
  } catch {
    return undefined;
  }
}

/*
 * A byte is stored as the code unit of the same value, which no built-in codec does. For ASCII,
 * which is most of any large value, UTF-8 is the same and about ten times as fast as a loop.
 */
const CHUNK_LENGTH = 8192;

function convertBytesToString(bytes: Uint8Array): string {
  let text = "";
  for (let start = 0; start < bytes.length; start += CHUNK_LENGTH) {
    const chunk = bytes.subarray(start, start + CHUNK_LENGTH);
    const decoded = decodeText(chunk);
    const isAscii = decoded.length === chunk.length && !decoded.includes("\ufffd");
    text += isAscii ? decoded : Reflect.apply(String.fromCharCode, null, chunk);
  }
  return text;
}

function convertStringToBytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let start = 0; start < text.length; start += CHUNK_LENGTH) {
    const chunk = text.slice(start, start + CHUNK_LENGTH);
    const encoded = encodeText(chunk);
    if (encoded.length === chunk.length) bytes.set(encoded, start);
    else for (let i = 0; i < chunk.length; i++) bytes[start + i] = chunk.charCodeAt(i);
  }
  return bytes;
}

/** Returns the keys that start with `prefix`, each terminated by a NUL. */
export function encodeKeys(keys: string[], prefix: string): Bytes {
  return encodeText(keys.map((key) => (key.startsWith(prefix) ? `${key}\0` : "")).join(""));
}

export const storageImports = {
  platform_read_value(area, key, append) {
    const text = tryStorage(area, (storage) => storage.getItem(key));
    if (typeof text === "string") append(convertStringToBytes(text));
    return typeof text === "string";
  },
  platform_write_value(area, key, bytes) {
    const isWritten = tryStorage(area, (storage) => {
      storage.setItem(key, convertBytesToString(bytes));
      return true;
    });
    return isWritten ?? false;
  },
  platform_remove_value(area, key) {
    tryStorage(area, (storage) => storage.removeItem(key));
  },
  platform_list_keys(prefix, append) {
    append(encodeKeys(tryStorage(STORAGE_LOCAL, Object.keys) ?? [], prefix));
  },
  platform_set_leave_warning(isEnabled) {
    window.onbeforeunload = isEnabled ? (event) => event.preventDefault() : null;
  },
} satisfies Partial<PlatformImports>;
