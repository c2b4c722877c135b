/** The OpenGL ES 3 functions that src/render calls, on a WebGL 2 context. */
import type { GlImports } from "#bindings";
import { type Address, encodeText, type Memory } from "./wasm/memory.ts";

/** Maps the integer names of OpenGL to WebGL objects. Name 0 is null. */
class NameTable<Item> {
  readonly #items: (Item | null)[] = [null];
  readonly #freeNames: number[] = [];

  add(item: Item | null): number {
    const name = this.#freeNames.pop() ?? this.#items.length;
    this.#items[name] = item;
    return name;
  }

  /** WebGL accepts null wherever OpenGL accepts name 0. */
  get(name: number): Item {
    return this.#items[name] as Item;
  }

  remove(name: number): Item | null {
    const item = this.get(name);
    this.#items[name] = null;
    if (name !== 0) this.#freeNames.push(name);
    return item;
  }

  /** Returns the glGen function of this table. */
  bindGenerate(create: () => Item): GlImports["glGenBuffers"] {
    return (count, setName) => {
      for (let i = 0; i < count; i++) setName(this.add(create()), i);
    };
  }

  /** Returns the glDelete function of this table. */
  bindDelete(destroy: (item: Item | null) => void): GlImports["glDeleteBuffers"] {
    return (count, getName) => {
      for (let i = 0; i < count; i++) destroy(this.remove(getName(i)));
    };
  }
}

interface Program {
  handle: WebGLProgram;
  /** A uniform's location is its index here. */
  locations: (WebGLUniformLocation | null)[];
  locationsByName: Map<string, number>;
}

export function createGlImports(gl: WebGL2RenderingContext, memory: Memory): GlImports {
  const buffers = new NameTable<WebGLBuffer>();
  const framebuffers = new NameTable<WebGLFramebuffer>();
  const renderbuffers = new NameTable<WebGLRenderbuffer>();
  const textures = new NameTable<WebGLTexture>();
  const vertexArrays = new NameTable<WebGLVertexArrayObject>();
  const shaders = new NameTable<WebGLShader>();
  const programs = new NameTable<Program>();
  let currentProgram: Program | undefined;

  /** WebGL requires the array type that matches the pixel type, and reads only what it needs. */
  function viewPixels(type: number, address: Address): ArrayBufferView | null {
    if (address === 0) return null;
    const { buffer } = memory.bytes;
    if (type === gl.UNSIGNED_BYTE) return new Uint8Array(buffer, address);
    if (type === gl.INT) return new Int32Array(buffer, address);
    if (type === gl.FLOAT) return new Float32Array(buffer, address);
    throw new TypeError(`Unsupported pixel type 0x${type.toString(16)}`);
  }

  return {
    glEnable: (capability) => gl.enable(capability),
    glDisable: (capability) => gl.disable(capability),
    glBlendFunc: (source, destination) => gl.blendFunc(source, destination),
    glColorMask: (r, g, b, a) => gl.colorMask(r !== 0, g !== 0, b !== 0, a !== 0),
    glDepthFunc: (comparison) => gl.depthFunc(comparison),
    glDepthMask: (flag) => gl.depthMask(flag !== 0),
    glPolygonOffset: (factor, units) => gl.polygonOffset(factor, units),
    glViewport: (x, y, width, height) => gl.viewport(x, y, width, height),
    glClear: (mask) => gl.clear(mask),
    glFlush: () => gl.flush(),
    glDrawArraysInstanced: (...values) => gl.drawArraysInstanced(...values),
    glDrawElementsInstanced: (...values) => gl.drawElementsInstanced(...values),

    glGenBuffers: buffers.bindGenerate(() => gl.createBuffer()),
    glDeleteBuffers: buffers.bindDelete((buffer) => gl.deleteBuffer(buffer)),
    glBindBuffer: (target, name) => gl.bindBuffer(target, buffers.get(name)),
    glBindBufferBase: (target, index, name) => gl.bindBufferBase(target, index, buffers.get(name)),
    glBufferData(target, size, address, usage) {
      // WebGL takes a length of 0 to mean the rest of the array.
      if (address === 0 || size === 0) gl.bufferData(target, size, usage);
      else gl.bufferData(target, memory.bytes, usage, address, size);
    },

    glGenVertexArrays: vertexArrays.bindGenerate(() => gl.createVertexArray()),
    glDeleteVertexArrays: vertexArrays.bindDelete((array) => gl.deleteVertexArray(array)),
    glBindVertexArray: (name) => gl.bindVertexArray(vertexArrays.get(name)),
    glEnableVertexAttribArray: (index) => gl.enableVertexAttribArray(index),
    glVertexAttribDivisor: (index, divisor) => gl.vertexAttribDivisor(index, divisor),
    glVertexAttribIPointer: (...values) => gl.vertexAttribIPointer(...values),
    glVertexAttribPointer: (index, size, type, normalized, stride, offset) =>
      gl.vertexAttribPointer(index, size, type, normalized !== 0, stride, offset),

    glGenTextures: textures.bindGenerate(() => gl.createTexture()),
    glDeleteTextures: textures.bindDelete((texture) => gl.deleteTexture(texture)),
    glActiveTexture: (unit) => gl.activeTexture(unit),
    glBindTexture: (target, name) => gl.bindTexture(target, textures.get(name)),
    glTexParameteri: (target, parameter, value) => gl.texParameteri(target, parameter, value),
    glGenerateMipmap: (target) => gl.generateMipmap(target),
    glTexImage2D(target, level, internalFormat, width, height, border, format, type, address) {
      const pixels = viewPixels(type, address);
      gl.texImage2D(target, level, internalFormat, width, height, border, format, type, pixels);
    },
    glTexImage3D(target, level, internal, width, height, depth, border, format, type, address) {
      const pixels = viewPixels(type, address);
      gl.texImage3D(target, level, internal, width, height, depth, border, format, type, pixels);
    },
    glTexSubImage2D: (target, level, x, y, width, height, format, type, address) =>
      gl.texSubImage2D(target, level, x, y, width, height, format, type, viewPixels(type, address)),

    glGenRenderbuffers: renderbuffers.bindGenerate(() => gl.createRenderbuffer()),
    glDeleteRenderbuffers: renderbuffers.bindDelete((buffer) => gl.deleteRenderbuffer(buffer)),
    glBindRenderbuffer: (target, name) => gl.bindRenderbuffer(target, renderbuffers.get(name)),
    glRenderbufferStorageMultisample: (...values) => gl.renderbufferStorageMultisample(...values),

    glGenFramebuffers: framebuffers.bindGenerate(() => gl.createFramebuffer()),
    glDeleteFramebuffers: framebuffers.bindDelete((buffer) => gl.deleteFramebuffer(buffer)),
    glBindFramebuffer: (target, name) => gl.bindFramebuffer(target, framebuffers.get(name)),
    glFramebufferRenderbuffer: (target, attachment, bufferTarget, name) =>
      gl.framebufferRenderbuffer(target, attachment, bufferTarget, renderbuffers.get(name)),
    glFramebufferTexture2D: (target, attachment, textureTarget, name, level) =>
      gl.framebufferTexture2D(target, attachment, textureTarget, textures.get(name), level),
    glBlitFramebuffer: (...values) => gl.blitFramebuffer(...values),
    glReadPixels: (x, y, width, height, format, type, address) =>
      gl.readPixels(x, y, width, height, format, type, viewPixels(type, address)),

    glCreateShader: (stage) => shaders.add(gl.createShader(stage)),
    glDeleteShader: (name) => gl.deleteShader(shaders.remove(name)),
    /** The strings must be NUL-terminated: their lengths are ignored. */
    glShaderSource(name, count, strings) {
      const readPart = (_: unknown, index: number): string =>
        memory.readString(memory.readAddress(strings + 4 * index));
      const source = Array.from({ length: count }, readPart).join("");
      if (!gl.isContextLost()) gl.shaderSource(shaders.get(name), source);
    },
    // A lost context creates null shaders and programs, on which these calls would throw.
    glCompileShader: (name) => gl.isContextLost() || gl.compileShader(shaders.get(name)),
    glAttachShader: (program, shader) =>
      gl.isContextLost() || gl.attachShader(programs.get(program).handle, shaders.get(shader)),

    glCreateProgram: () =>
      programs.add({ handle: gl.createProgram(), locations: [], locationsByName: new Map() }),
    glDeleteProgram: (name) => gl.deleteProgram(programs.remove(name)?.handle ?? null),
    glLinkProgram: (name) => gl.isContextLost() || gl.linkProgram(programs.get(name).handle),
    glUseProgram(name) {
      currentProgram = programs.get(name);
      gl.useProgram(currentProgram?.handle ?? null);
    },
    /** Leaves the value unchanged while the context is lost. */
    glGetProgramiv(name, parameter, setValue) {
      const value = gl.isContextLost()
        ? null
        : gl.getProgramParameter(programs.get(name).handle, parameter);
      if (value !== null) setValue(Number(value));
    },
    glGetProgramInfoLog(name, capacity, _setLength, address) {
      const log = encodeText(gl.getProgramInfoLog(programs.get(name).handle) ?? "");
      memory.bytes.set([...log.subarray(0, capacity - 1), 0], address);
    },
    glGetUniformLocation(programName, uniformName) {
      if (gl.isContextLost()) return -1;
      const { handle, locations, locationsByName } = programs.get(programName);
      const location =
        locationsByName.get(uniformName) ??
        locations.push(gl.getUniformLocation(handle, uniformName)) - 1;
      locationsByName.set(uniformName, location);
      return location;
    },
    glUniform1i: (location, value) =>
      gl.uniform1i(currentProgram?.locations[location] ?? null, value),
  };
}
