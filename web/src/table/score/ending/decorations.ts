/** Fills and decorations that the end screen and its picture share. */

export const TILE = 8;
export const HATCH = { colour: "#000", opacity: 0.34, width: 1.3 };

/** A colour for each part of a score, with a hatching for colour-blind players. */
const FILLS = [
  { colour: "#e8833a", hatching: "" },
  { colour: "#f2c94c", hatching: "M-2 2l4-4M0 8l8-8M6 10l4-4" },
  { colour: "#b79af0", hatching: "M2 1.7v.6M6 5.7v.6" },
  { colour: "#6cc070", hatching: "M0 6l4-4 4 4" },
  { colour: "#b4bcc6", hatching: "M0 4h8M4 0v8" },
  { colour: "#56aee8", hatching: "M0 2h8M0 6h8" },
  { colour: "#f093b4", hatching: "M0 0l8 8M8 0L0 8" },
] as const;
export type Fill = (typeof FILLS)[number];

export function fillAt(index: number): Fill {
  return FILLS[index % FILLS.length] ?? FILLS[0];
}

/** The background darkens in rings around the emblem, which is 96 wide and at the origin. */
export const RINGS = {
  opacity: 0.03,
  /** Each path covers everything outside a circle. */
  paths: [70, 104, 146, 196].map(
    (r) => `M-999-999h1998v1998h-1998zM0 ${-r}a${r} ${r} 0 000 ${2 * r}a${r} ${r} 0 000 ${-2 * r}z`,
  ),
};

/** Where the winners' markers are scattered, and in which colours. */
export const CONFETTI = [
  [-72, -30, 0.5, 20],
  [78, -34, 0.62, -15],
  [-88, 20, 0.72, -25],
  [84, 24, 0.45, 35],
  [-118, -22, 0.4, 50],
  [116, -8, 0.78, 12],
  [-136, 26, 0.48, 10],
  [140, -38, 0.38, -40],
  [-148, -40, 0.6, -12],
  [146, 30, 0.42, 25],
].map(([x = 0, y = 0, scale = 1, angle = 0], index) => {
  return { x, y, scale, angle, colour: fillAt(index).colour };
});
