import type { Bytes } from "../wasm/memory.ts";

/** Separate from the board's context, whose bindings belong to the renderer. */
let context: WebGL2RenderingContext | null = null;

/** A 2D canvas would premultiply alpha, and so lose the colors that an opaque material shows. */
function readPixels(bitmap: ImageBitmap): Bytes {
  if (!context || context.isContextLost()) {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
    context = canvas.getContext("webgl2", { depth: false, antialias: false });
  }
  const gl = context as WebGL2RenderingContext;
  const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  const pixels = new Uint8Array(4 * bitmap.width * bitmap.height);
  gl.readPixels(0, 0, bitmap.width, bitmap.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(texture);
  if (gl.isContextLost()) throw new Error("The context was lost while reading an image");
  return pixels;
}

/** Returns the image in `file` as `size` by `size` RGBA pixels, not premultiplied. */
export async function decodeImage(
  file: Bytes,
  size: number,
  resizeQuality: ResizeQuality,
): Promise<Bytes> {
  const bitmap = await createImageBitmap(new Blob([file]), {
    resizeWidth: size,
    resizeHeight: size,
    resizeQuality,
    colorSpaceConversion: "none",
    premultiplyAlpha: "none",
  });
  try {
    return readPixels(bitmap);
  } finally {
    bitmap.close();
  }
}
