/** Instantiates the module. The page, the job Worker and the audio thread each have an instance. */
import { decodeText, type Memory } from "./memory.ts";

const WASI_ERRNO_BAD_DESCRIPTOR = 8;

/** The C library writes only the message of a failed assertion, which goes to the console. */
function createWasiImports(memory: Memory): WebAssembly.ModuleImports {
  return {
    fd_close: () => WASI_ERRNO_BAD_DESCRIPTOR,
    fd_seek: () => WASI_ERRNO_BAD_DESCRIPTOR,
    fd_write(_descriptor: number, vectors: number, count: number, written: number): number {
      // An iovec starts as a Buffer does, with an address and a length.
      const parts = Array.from({ length: count }, (_, i) => memory.viewBuffer(vectors + 8 * i));
      console.error(parts.map(decodeText).join(""));
      const length = parts.reduce((sum, part) => sum + part.length, 0);
      memory.view.setUint32(written, length, true);
      return 0;
    },
  };
}

/** A thread supplies only the imports that its exports can reach. The others throw if called. */
function createImportObject(
  memory: Memory,
  imports: WebAssembly.ModuleImports,
): WebAssembly.Imports {
  const env = new Proxy(imports, {
    get: (supplied, name: string) =>
      supplied[name] ??
      (() => {
        throw new Error(`${name} is not available on this thread`);
      }),
  });
  return { env, wasi_snapshot_preview1: createWasiImports(memory) };
}

function initializeInstance(instance: WebAssembly.Instance, memory: Memory): WebAssembly.Instance {
  memory.attach(instance);
  (instance.exports._initialize as () => void)();
  return instance;
}

/** Not for the main thread, where browsers limit the size of a synchronous instantiation. */
export function instantiateSync(
  module: WebAssembly.Module,
  memory: Memory,
  imports: WebAssembly.ModuleImports,
): WebAssembly.Instance {
  const instance = new WebAssembly.Instance(module, createImportObject(memory, imports));
  return initializeInstance(instance, memory);
}

export async function instantiate(
  module: WebAssembly.Module,
  memory: Memory,
  imports: WebAssembly.ModuleImports,
): Promise<WebAssembly.Instance> {
  const instance = await WebAssembly.instantiate(module, createImportObject(memory, imports));
  return initializeInstance(instance, memory);
}
