import { afterEach, expect, test, vi } from "vitest";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) ${WEBKIT} Mobile/15E148`;
const IPAD = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/18.3 Safari/605.1.15`;
const CHROME_ON_IPAD = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} CriOS/133`;
const ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/133 Safari/537.36";
const FIREFOX = "Mozilla/5.0 (Android 15; Mobile; rv:135.0) Gecko/135.0 Firefox/135.0";

async function loadAs(userAgent: string, webAssembly: object) {
  vi.resetModules();
  vi.stubGlobal("navigator", { userAgent });
  vi.stubGlobal("WebAssembly", webAssembly);
  return import("./wasmGc");
}

afterEach(() => vi.unstubAllGlobals());

test.each([
  [IPHONE, true],
  [IPAD, true],
  [CHROME_ON_IPAD, true],
  [ANDROID, false],
  [FIREFOX, false],
])("%s avoids wasm-gc: %s", async (userAgent, expected) => {
  expect((await loadAs(userAgent, Object.create(WebAssembly))).avoidsWasmGc).toBe(expected);
});
