import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { rules } from "./rules.ts";

const OUT = "../api/static";
const SITE = "../site";

/** The server sends these as they are, and so spends nothing on compressing. */
const gzipped: Plugin = {
  name: "gzipped",
  writeBundle() {
    for (const name of readdirSync(`${OUT}/assets`)) {
      const path = `${OUT}/assets/${name}`;
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
    }
  },
};

const pwa = (isSite: boolean) =>
  VitePWA({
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
      importScripts: ["sw-rules.js"],
      inlineWorkboxRuntime: true,
      // Any game may be started with no signal. Python is fetched by a phone that wants the rules.
      globPatterns: ["index.html", "icon.svg", "assets/*.{js,css,svg}"],
      globIgnores: isSite ? [] : ["assets/python-*"],
      navigateFallbackDenylist: [/^\/(api|swaggerui|healthz)/],
      runtimeCaching: [
        {
          urlPattern: /\/assets\/python-/,
          handler: "CacheFirst",
          options: { cacheName: "python" },
        },
      ],
    },
  });

export default defineConfig(({ mode }) => ({
  base: mode === "site" ? "./" : "/",
  plugins: mode === "site" ? [rules(), pwa(true)] : [rules(), gzipped, pwa(false)],
  build: { outDir: mode === "site" ? SITE : OUT, emptyOutDir: true },
  // Pyodide imports these only under Node.
  worker: { format: "es", rolldownOptions: { external: [/^node:/, "ws"] } },
  server: { proxy: { "/api": "http://127.0.0.1:8000" } },
}));
