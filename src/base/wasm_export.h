#pragma once

/* Exports a function from the WebAssembly module. tools/bindings/functions.ts lists the parameter
 * and result types that can cross the boundary. */
#define WASM_EXPORT [[gnu::visibility("default")]]
