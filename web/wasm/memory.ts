/** Access to the linear memory of one module instance, for the generated bindings. */

export type Address = number;
export type Bytes = Uint8Array<ArrayBuffer>;

/** Copies a value into the memory for the duration of one call, and returns its address. */
type CopyTemporarily = (value: string | Uint8Array) => Address;

interface RuntimeExports {
  memory: WebAssembly.Memory;
  malloc(size: number): Address;
  free(address: Address): void;
  buffer_extend(buffer: Address, length: number): Address;
}

// Created on first use, because an AudioWorklet has neither.
let encoder: TextEncoder | undefined;
let decoder: TextDecoder | undefined;

export function encodeText(text: string): Bytes {
  encoder ??= new TextEncoder();
  return encoder.encode(text);
}

export function decodeText(bytes: Uint8Array): string {
  decoder ??= new TextDecoder("utf-8", { ignoreBOM: true });
  return decoder.decode(bytes);
}

/** Growing the memory detaches every view, so a view is valid only until the next call into C. */
export class Memory {
  #exports!: RuntimeExports;
  #bytes: Bytes = new Uint8Array();
  #view = new DataView(this.#bytes.buffer);

  /** The imports need a Memory before the instance exists, so it is attached afterward. */
  attach(instance: WebAssembly.Instance): void {
    this.#exports = instance.exports as unknown as RuntimeExports;
  }

  #refreshViews(): void {
    if (this.#bytes.length > 0) return;
    this.#bytes = new Uint8Array(this.#exports.memory.buffer);
    this.#view = new DataView(this.#bytes.buffer);
  }

  get bytes(): Bytes {
    this.#refreshViews();
    return this.#bytes;
  }

  get view(): DataView {
    this.#refreshViews();
    return this.#view;
  }

  viewBytes(address: Address, length: number): Bytes {
    return this.bytes.subarray(address, address + length);
  }

  readAddress(address: Address): Address {
    return this.view.getUint32(address, true);
  }

  /** `buffer` points to a Buffer of src/base/buffer.h. */
  viewBuffer(buffer: Address): Bytes {
    return this.viewBytes(this.readAddress(buffer), this.readAddress(buffer + 4));
  }

  appendToBuffer(buffer: Address, bytes: Uint8Array): void {
    const address = this.#exports.buffer_extend(buffer, bytes.length);
    this.bytes.set(bytes, address);
  }

  readString(address: Address): string {
    return decodeText(this.bytes.subarray(address, this.bytes.indexOf(0, address)));
  }

  /** Returns a block from malloc() that holds `bytes` and then a NUL. */
  allocateCopy(bytes: Uint8Array): Address {
    const address = this.#exports.malloc(bytes.length + 1);
    if (address === 0) throw new RangeError(`Cannot allocate ${bytes.length} bytes`);
    this.bytes.set(bytes, address);
    this.bytes[address + bytes.length] = 0;
    return address;
  }

  withTemporaryCopies<Result>(call: (copy: CopyTemporarily) => Result): Result {
    const allocations: Address[] = [];
    try {
      return call((value) => {
        const address = this.allocateCopy(typeof value === "string" ? encodeText(value) : value);
        allocations.push(address);
        return address;
      });
    } finally {
      for (const address of allocations) this.#exports.free(address);
    }
  }
}
