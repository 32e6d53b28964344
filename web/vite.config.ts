import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const OUT = "../api/static";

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

const pwa = VitePWA({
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
    inlineWorkboxRuntime: true,
    // Only the shell is fetched ahead. A game's screens are kept once they have been used.
    globPatterns: ["index.html", "icon.svg", "assets/*.{js,css}"],
    globIgnores: readdirSync("src/games").map((game) => `assets/${game}-*`),
    navigateFallbackDenylist: [/^\/(api|swaggerui|healthz)/],
    runtimeCaching: [
      {
        urlPattern: /\/assets\//,
        handler: "CacheFirst",
        options: { cacheName: "screens", expiration: { maxEntries: 40 } },
      },
    ],
  },
});

export default defineConfig({
  plugins: [gzipped, pwa],
  build: { outDir: OUT, emptyOutDir: true },
  server: { proxy: { "/api": "http://127.0.0.1:8000" } },
});
