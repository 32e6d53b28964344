import { PATHS } from "./paths";

/** Each shape has its own outline, so that a tag never looks like a resource. */
const OUTLINES = {
  tag: "M12 .5a11.5 11.5 0 100 23 11.5 11.5 0 000-23z",
  resource: "M4 1h16a3 3 0 013 3v16a3 3 0 01-3 3H4a3 3 0 01-3-3V4a3 3 0 013-3z",
  tile: "M12-.5l11 6.2v12.6l-11 6.2-11-6.2V5.7z",
  card: "M5.5.5h13a2 2 0 012 2v19a2 2 0 01-2 2h-13a2 2 0 01-2-2v-19a2 2 0 012-2z",
  bare: "",
};

export type Shape = keyof typeof OUTLINES;

const DRAWN_AS: Record<string, string> = {
  animal: "animals",
  microbe: "microbes",
  plant: "plants",
  power: "energy",
  wild: "any",
};
const PLAIN_CARD = "M9 6h6M9 12h6M9 18h2";
const MONEY = "M5 19V5l7 9 7-9v14";

function pathOf(shape: Shape, of: string) {
  if (of === "cards") return PLAIN_CARD;
  if (of === "megacredits") return MONEY;
  return PATHS[DRAWN_AS[of] ?? of] ?? (shape === "tile" ? PATHS.special : PATHS.any);
}

/** A coloured icon. A red ring means "any player's". */
export function Token({ shape, of, anyones }: { shape: Shape; of: string; anyones?: boolean }) {
  const outline = OUTLINES[shape];
  return (
    <svg
      class={anyones ? "token anyones" : "token"}
      data-shape={shape}
      data-of={of}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      {anyones && <path class="token-ring" d={outline || OUTLINES.tag} />}
      {outline && <path class="token-fill" d={outline} />}
      <path class="token-line" d={pathOf(shape, of)} />
    </svg>
  );
}
