// The browser's baseline cost: a WebGL2 canvas that is only cleared.
const size = { width: innerWidth, height: innerHeight };
const canvas = Object.assign(document.createElement("canvas"), size);
const gl = document.body.appendChild(canvas).getContext("webgl2");

function frame() {
  gl.clear(gl.COLOR_BUFFER_BIT);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
