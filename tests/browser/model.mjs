// Writes a .glb as an exporter would: a skinned, textured column with clips that sway it.
import { crc32, deflateSync } from "node:zlib";

/** A PNG of one pixel. */
export function pngOf([red, green, blue, alpha = 255]) {
  const chunk = (type, data) => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    bytes.writeUInt32BE(data.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.from([0, 0, 0, 1, 0, 0, 0, 1, 8, 6, 0, 0, 0])),
    chunk("IDAT", deflateSync(Buffer.from([0, red, green, blue, alpha]))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

const padded = (bytes, fill) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, fill)]);
const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
const range = (count) => Array.from({ length: count }, (_, index) => index);
const COMPONENT_TYPES = { Uint8Array: 5121, Uint32Array: 5125, Float32Array: 5126 };

/**
 * It has 2 * `sides` * `sides` triangles. `image` is a PNG to hold, or the name of a file.
 * @param {{sides?: number, joints?: number, clips?: string[], image?: Buffer | string}} options
 */
export function columnModel({ sides = 8, joints = 2, clips = ["Walk"], image = pngOf([9, 9, 9]) }) {
  const [bufferViews, accessors, binary] = [[], [], []];
  let byteOffset = 0;
  const view = (bytes) => {
    bufferViews.push({ buffer: 0, byteLength: bytes.length, byteOffset });
    binary.push(padded(bytes, 0));
    byteOffset += binary.at(-1).length;
    return bufferViews.length - 1;
  };
  const accessor = (Type, rows, bounds = {}) =>
    accessors.push({
      bufferView: view(Buffer.from(Type.from(rows.flat()).buffer)),
      componentType: COMPONENT_TYPES[Type.name],
      count: rows.length,
      type: rows[0].length > 1 ? `VEC${rows[0].length}` : "SCALAR",
      ...bounds,
    }) - 1;

  const grid = range(sides + 1).flatMap((y) => range(sides + 1).map((x) => [x / sides, y / sides]));
  const each = (Type, make, bounds) => accessor(Type, grid.map(make), bounds);
  const around = (u, y) => [Math.sin(u * 2 * Math.PI), y, Math.cos(u * 2 * Math.PI)];
  const attributes = {
    POSITION: each(Float32Array, ([u, v]) => around(u, 3 * v), {
      min: [-1, 0, -1],
      max: [1, 3, 1],
    }),
    NORMAL: each(Float32Array, ([u]) => around(u, 0)),
    TEXCOORD_0: each(Float32Array, (uv) => uv),
    JOINTS_0: each(Uint8Array, ([, v]) => [Math.round(v * (joints - 1)), 0, 0, 0]),
    WEIGHTS_0: each(Float32Array, () => [1, 0, 0, 0]),
  };
  const corners = range(sides * sides).flatMap((quad) =>
    [0, 1, sides + 1, sides + 1, 1, sides + 2].map((c) => [quad + Math.floor(quad / sides) + c]),
  );
  const indices = accessor(Uint32Array, corners);

  const keys = range(10).map((key) => [key / 9]);
  const sway = (t) => (Math.sin(t * 2 * Math.PI) * 0.2) / joints;
  const PATHS = {
    translation: ([t]) => [sway(t), 0, 0],
    rotation: ([t]) => [0, 0, Math.sin(sway(t)), Math.cos(sway(t))],
    scale: () => [1, 1, 1],
  };
  const animations = clips.map((name) => {
    const input = accessor(Float32Array, keys, { min: [0], max: [1] });
    const targets = range(joints).flatMap((node) =>
      Object.keys(PATHS).map((path) => ({ node, path })),
    );
    return {
      name,
      channels: targets.map((target, sampler) => ({ sampler, target })),
      samplers: targets.map(({ path }) => ({
        input,
        interpolation: "LINEAR",
        output: accessor(Float32Array, keys.map(PATHS[path])),
      })),
    };
  });

  const images = [
    typeof image === "string" ? { uri: image } : { bufferView: view(image), mimeType: "image/png" },
  ];
  const bones = range(joints).map((node) => (node + 1 < joints ? { children: [node + 1] } : {}));
  const document = {
    asset: { version: "2.0" },
    scenes: [{ nodes: [0, joints] }],
    nodes: [...bones, { mesh: 0, skin: 0 }],
    skins: [{ joints: range(joints) }],
    meshes: [{ primitives: [{ attributes, indices, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    buffers: [{ byteLength: byteOffset }],
    ...{ images, animations, accessors, bufferViews },
  };
  const json = padded(Buffer.from(JSON.stringify(document)), " ");
  return Buffer.concat([
    ...[Buffer.from("glTF"), words(2, 28 + json.length + byteOffset)],
    ...[words(json.length), Buffer.from("JSON"), json],
    ...[words(byteOffset), Buffer.from("BIN\0"), ...binary],
  ]);
}

/** As large as a character from a kit: 7,000 triangles, 41 joints and 72 clips. */
export const characterModel = () =>
  columnModel({ sides: 59, joints: 41, clips: range(72).map((clip) => `Clip ${clip}`) });
