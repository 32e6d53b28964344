import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { rulesPlugin } from "./rulesPlugin.ts";

const OUT = "../api/static";
const SITE = "../site";

/** Compresses at build time, so that the server does not have to. */
const gzipAssets: Plugin = {
  name: "gzipped",
  writeBundle() {
    for (const name of readdirSync(`${OUT}/assets`)) {
      const path = `${OUT}/assets/${name}`;
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
    }
  },
};

/** Adds a hash, so that a truncated download fails the install instead of being cached. */
function withIntegrity<Entry extends { url: string }>(outDir: string, entry: Entry): Entry {
  // Some hosts modify HTML pages, which would break the hash.
  if (!entry.url.startsWith("assets/")) return entry;
  const hash = createHash("sha256")
    .update(readFileSync(`${outDir}/${entry.url}`))
    .digest("base64");
  // With a revision, Workbox bypasses the browser's cache, which may hold the damaged file.
  return { ...entry, revision: "1", integrity: `sha256-${hash}` };
}

function pwa(rulesScript: string) {
  let outDir = "";
  const readOutDir: Plugin = {
    name: "note-out-dir",
    configResolved({ build }) {
      outDir = build.outDir;
    },
  };
  const plugins = VitePWA({
    injectRegister: false,
    manifest: {
      name: "Tablekeeper",
      short_name: "Tablekeeper",
      description: "The bookkeeper for board games played on a real table",
      display: "standalone",
      background_color: "#1d3b35",
      theme_color: "#1d3b35",
      icons: [
        { src: "icon-192.png", sizes: "192x192", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
    },
    includeManifestIcons: false,
    workbox: {
      clientsClaim: true,
      importScripts: [rulesScript],
      inlineWorkboxRuntime: true,
      // Any game may be started offline. Python is cached separately, only when it is needed.
      globPatterns: ["index.html", "icon.svg", "assets/*.{js,css,svg}"],
      globIgnores: ["assets/python-*"],
      manifestTransforms: [
        (all) => ({ manifest: all.map((entry) => withIntegrity(outDir, entry)) }),
      ],
      // The app has one page, with any query. Other paths belong to the host's other pages.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      // This would also delete the caches of any app under a longer path.
      cleanupOutdatedCaches: false,
    },
  });
  return [readOutDir, plugins];
}

async function buildPlugins(isSite: boolean) {
  const { plugin, script } = await rulesPlugin();
  return [plugin, !isSite && gzipAssets, pwa(script)];
}

export default defineConfig(({ command, mode }) => ({
  base: mode === "site" ? "./" : "/",
  plugins: command === "build" ? [buildPlugins(mode === "site")] : [],
  build: { outDir: mode === "site" ? SITE : OUT, emptyOutDir: true },
  // Pyodide imports these only under Node.
  worker: { format: "es", rolldownOptions: { external: [/^node:/, "ws"] } },
  server: { proxy: { "/api": "http://127.0.0.1:8000" } },
}));
