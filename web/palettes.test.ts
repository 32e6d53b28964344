import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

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

const css = readFileSync("src/ui/looks/palettes.css", "utf8");
const palettes = css.split("@media").flatMap((half, isDark) =>
  [...half.matchAll(/(\S+) \{([^{}]+)\}/g)].map(([, selector, body]) => ({
    name: `${selector} ${isDark ? "by night" : "by day"}`,
    colours: Object.fromEntries(
      [...body.matchAll(/--([a-z-]+): #(\w+)/g)].map(([, name, hex]) => [name, hex]),
    ),
  })),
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
