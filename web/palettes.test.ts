import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GAME_IDS } from "./src/games/registry";

const TEXT = 4.5;
const OUTLINE = 3;
const BACKGROUNDS = ["page", "panel", "sunk", "tint"];
const PAIRS: [inks: string[], grounds: string[], least: number][] = [
  [["ink", "faint", "accent", "warn"], BACKGROUNDS, TEXT],
  [["edge"], BACKGROUNDS, OUTLINE],
  [["on-accent"], ["accent"], TEXT],
  [["on-band", "trim"], ["band"], TEXT],
  [["warn", "ink", "faint"], ["warn-ground"], TEXT],
];

/** As WCAG 2.2 defines it. */
function luminance(hex: string): number {
  const digits = hex.length === 3 ? hex.replace(/./g, "$&$&") : hex;
  const [red, green, blue] = [0, 2, 4]
    .map((index) => Number.parseInt(digits.slice(index, index + 2), 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one: string, other: string): number {
  const both = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...both) / Math.min(...both);
}

const FILES = [
  "src/ui/theme/palette.css",
  ...GAME_IDS.map((id) => `src/games/${id}/manifest/palette.css`),
];

/** Each file needs dark colours too: a game's light colours would override the app's dark ones. */
const palettes = FILES.flatMap((path) =>
  ["light", "dark"].map((scheme, index) => {
    const css = readFileSync(path, "utf8").split("@media")[index] ?? "";
    const variables = [...css.matchAll(/--([a-z-]+): #(\w+)/g)].map(([, name, hex]) => [name, hex]);
    return { name: `${path} (${scheme})`, colours: Object.fromEntries(variables) };
  }),
);

test.each(palettes)("$name meets WCAG AA", ({ colours }) => {
  for (const [foregrounds, backgrounds, minimum] of PAIRS)
    for (const foreground of foregrounds)
      for (const background of backgrounds)
        expect
          .soft(
            contrast(colours[foreground], colours[background]),
            `${foreground} on ${background}`,
          )
          .toBeGreaterThanOrEqual(minimum);
});
