// Packs what a phone needs to run the rules: Pyodide, and trackers/ as it stands.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const PYODIDE = "node_modules/pyodide";

function digest(content: Buffer | string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

function sources(): [string, string][] {
  return readdirSync("../trackers", { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(py|toml)$/.test(path))
    .map((path) => `trackers/${path.replaceAll("\\", "/")}`)
    .sort()
    .map((path) => [path, readFileSync(`../${path}`, "utf8")]);
}

/**
 * Part of the service worker. A new release may take over when the phone is next offline, so on a
 * phone that has rules it is not installed until it has its own.
 */
function fetchingAhead(loader: string, python: string[], trackers: string): string {
  return `addEventListener("install", (event) => event.waitUntil((async () => {
    const held = await caches.open("python");
    if ((await held.keys()).length === 0) return;
    const isSamePython = await held.match("${loader}", { ignoreVary: true });
    const wanted = isSamePython ? [] : ${JSON.stringify([loader, ...python])};
    await caches.delete("rules-ahead");
    await (await caches.open("rules-ahead")).addAll([...wanted, "${trackers}"]);
  })()));`;
}

/** The files are compressed here, since a static host may not do it. Their names hold a hash. */
export function rules(): Plugin {
  const files = new Map<string, Buffer>();
  const packed = (name: string, content: Buffer | string) => {
    const [path, bytes] = [`rules/${name}-${digest(content)}.bin`, gzipSync(content)];
    files.set(path, bytes);
    return { path, size: bytes.length };
  };
  return {
    name: "rules",
    apply: "build",
    config() {
      const script = readFileSync(`${PYODIDE}/pyodide.asm.mjs`);
      const loader = `assets/python-${digest(script)}.js`;
      files.set(loader, script);
      const trackers = sources();
      const parts = {
        wasm: packed("python", readFileSync(`${PYODIDE}/pyodide.asm.wasm`)),
        library: packed("library", readFileSync(`${PYODIDE}/python_stdlib.zip`)),
        trackers: packed("trackers", JSON.stringify(trackers)),
      };
      const python = [parts.wasm.path, parts.library.path];
      files.set("sw-rules.js", Buffer.from(fetchingAhead(loader, python, parts.trackers.path)));
      const { info } = JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8"));
      const packing = { loader, parts, lock: { info, packages: {} } };
      // As in api/http/release.py.
      const release = digest(trackers.map(([path, text]) => `${path}\0${text}\0`).join(""));
      const [PACKING, rules] = [packing, release].map((each) => JSON.stringify(each));
      return { define: { PACKING, "import.meta.env.VITE_RULES": rules } };
    },
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
