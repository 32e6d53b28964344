// Adds Pyodide and the source of trackers/ to the build, so that a phone can run the rules.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, type Plugin, type Rolldown } from "vite";

const PYODIDE = "node_modules/pyodide";

function digest(content: Buffer | string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

function readPythonSources(): [string, string][] {
  return readdirSync("../trackers", { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(py|toml|json)$/.test(path))
    .map((path) => `trackers/${path.replaceAll("\\", "/")}`)
    .sort()
    .map((path) => [path, readFileSync(`../${path}`, "utf8")]);
}

/** Builds a classic script, because a service worker cannot import a module. */
async function bundle(entry: string, define: Record<string, string>): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    define,
    build: { write: false, lib: { entry, name: "rules", formats: ["iife"] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/**
 * Compresses the files, because a static host may not. Each file name includes a hash. `script` is
 * the path of the service worker script that caches them.
 */
export async function rulesPlugin(): Promise<{ plugin: Plugin; script: string }> {
  const files = new Map<string, Buffer | string>();
  const addFile = (path: string, content: Buffer, served = content) => {
    files.set(path, served);
    return { path, length: content.length, size: served.length, isGzipped: served !== content };
  };
  const addGzipped = (name: string, content: Buffer) =>
    addFile(`rules/${name}-${digest(content)}.bin`, content, gzipSync(content));

  const loader = readFileSync(`${PYODIDE}/pyodide.asm.mjs`);
  const trackers = readPythonSources();
  const parts = {
    loader: addFile(`assets/python-${digest(loader)}.js`, loader),
    wasm: addGzipped("python", readFileSync(`${PYODIDE}/pyodide.asm.wasm`)),
    library: addGzipped("library", readFileSync(`${PYODIDE}/python_stdlib.zip`)),
    trackers: addGzipped("trackers", Buffer.from(JSON.stringify(trackers))),
  };
  const { info } = JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8"));
  // This must match api/http/rules_digest.py.
  const release = digest(trackers.map(([path, text]) => `${path}\0${text}\0`).join(""));
  const define = {
    PACKING: JSON.stringify({ parts, lock: { info, packages: {} } }),
    "import.meta.env.VITE_RULES": JSON.stringify(release),
  };
  const code = await bundle("src/phone/serviceWorker.ts", define);
  const script = `sw-rules-${digest(code)}.js`;
  files.set(script, code);

  const plugin: Plugin = {
    name: "rules",
    config: () => ({ define }),
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    },
  };
  return { plugin, script };
}
