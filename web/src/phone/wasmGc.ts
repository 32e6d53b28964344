/**
 * Keeps Pyodide from using wasm-gc in WebKit, where it can crash the page (iOS 18; WebKit bug
 * 293113). Pyodide has two small modules that need it, and does without each if it does not
 * compile. It compiles one as it is imported, so import this file first.
 */

/** One export name from each of those modules. */
const MODULES = ["trampoline_call", "Jsv_GetError_import"];

/** In a worker an iPad cannot be told from a Mac. Chrome's engine always claims version 537.36. */
export const avoidsWasmGc = /AppleWebKit\/(?!537\.36)/.test(navigator.userAgent);

function refuseWasmGc(bytes: BufferSource): void {
  const text = new TextDecoder().decode(bytes);
  if (MODULES.some((name) => text.includes(name))) throw new WebAssembly.CompileError("wasm-gc");
}

// Lockdown Mode has no WebAssembly.
if (avoidsWasmGc && "WebAssembly" in globalThis) {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseWasmGc(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseWasmGc(bytes);
      return new Module(bytes);
    },
  });
}
