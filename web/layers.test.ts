import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** Files and folders of src/, from the bottom. Each imports only its own layer or a lower one. */
const LAYERS = [
  "../../trackers api/schema api/types formats lists phone records route storage stubBrowser stubStorage updates words",
  "games/manifests games/registry",
  "api",
  "ui",
  "table/model table/outbox table/words",
  "table/session",
  "table/box table/entries table/people table/questions table/rematch table/transfer",
  "table/corrections table/score",
  "table/counters",
  "games",
  "table/draft",
  "table/screens",
  "results",
  "start",
  "App GameScreen games/loadGame main preload",
].map((line) => line.split(" "));

/** The longest match wins, so that a file can be listed apart from its folder. */
function layerOf(path: string): number {
  for (let name = path.replace(/\.\w+$/, ""); name !== "."; name = posix.dirname(name)) {
    const layer = LAYERS.findIndex((names) => names.includes(name));
    if (layer >= 0) return layer;
  }
  throw new Error(`Add ${path} or its folder to LAYERS`);
}

function isAllowed(importer: string, imported: string): boolean {
  const [, game, part] =
    imported.match(/^(games\/(?!(?:loadGame|manifests|registry)$)\w+)(\/\w+)?/) ?? [];
  if (game && !importer.startsWith(`${game}/`)) return false;
  // A manifest is in the first load, and would bring the game's screens with it.
  if (importer.includes("/manifest/"))
    return part === "/manifest" || layerOf(imported) <= layerOf("games/manifests");
  if (part === "/expansions" && !importer.startsWith(game + part))
    return importer === `${game}/index.ts`;
  return layerOf(imported) <= layerOf(importer);
}

test("imports point down the layers", () => {
  const imports = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .flatMap((path) =>
      [...readFileSync(`src/${path}`, "utf8").matchAll(/(?:from |import[ (])"(\.[^"]*)"/g)].map(
        ([, target]) => [path, posix.join(path, "..", target)],
      ),
    );
  expect(imports).toContainEqual(["main.tsx", "App"]);
  expect(imports.filter(([importer, imported]) => !isAllowed(importer, imported))).toEqual([]);
});

test.each([
  ["ui/Page.tsx", "table/session/session"],
  ["games/chess/Board.tsx", "table/screens/Menu"],
  ["games/chess/Board.tsx", "games/go/model"],
  ["games/chess/Board.tsx", "games/chess/expansions"],
  ["games/chess/manifest/index.ts", "games/chess/Board"],
  ["start/Start.tsx", "games/chess"],
])("%s may not import %s", (importer, imported) => {
  expect(isAllowed(importer, imported)).toBe(false);
});
