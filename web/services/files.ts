/** Files that the player picks, drops or downloads. */
import type { Bytes } from "../wasm/memory.ts";

const offeredFiles = new Map<string, File>();
let onFile: (file: File) => void = () => {};

function offerFiles(files: Iterable<File>): void {
  for (const file of files) {
    offeredFiles.set(file.name, file);
    onFile(file);
  }
}

/** Calls `listener` for each file that the player picks, or drops on the page. */
export function listenForFiles(listener: (file: File) => void): void {
  onFile = listener;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    offerFiles(event.dataTransfer?.files ?? []);
  });
}

const picker = Object.assign(document.createElement("input"), {
  type: "file",
  multiple: true,
  hidden: true,
});
picker.addEventListener("change", () => offerFiles(picker.files ?? []));

export function pickFiles(accept: string): void {
  // Mobile pickers disable the files whose extension the system does not know, such as ".backup".
  picker.accept = navigator.maxTouchPoints > 0 ? "" : accept;
  // Picking the same file again must be a change.
  picker.value = "";
  // iOS may garbage-collect an input that is outside the document while its picker is open.
  document.body.append(picker);
  picker.click();
}

export async function readOfferedFile(name: string, start?: number, end?: number): Promise<Bytes> {
  return new Uint8Array(await (offeredFiles.get(name) as File).slice(start, end).arrayBuffer());
}

export function downloadFile(name: string, parts: BlobPart[]): void {
  // Android appends ".txt" to the name of a blob that has no type.
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
