import { Glyph } from "../../ui/Icon";

const ENVELOPE = "M3 6h18v13H3zM3 7l9 7 9-7";
const LENS = "M10 3a7 7 0 100 14 7 7 0 000-14zM15 15l6 6";
const BEETLE =
  "M12 8a4.5 6.5 0 100 13 4.5 6.5 0 000-13zM12 8v13M10 8L8 3M14 8l2-5M8 11L4 9M16 11l4-2M7.5 15H3M16.5 15H21M8 18l-3 3M16 18l3 3";

const PATHS = {
  travel: "M12 3a9 9 0 100 18 9 9 0 000-18zM16 8l-2.5 5.5L8 16l2.5-5.5z",
  red_seal: ENVELOPE,
  blue_seal: "M2 9h16v11H2zM2 10l8 6 8-6M6 5h16v11",
  collect: BEETLE,
  magnifier_2: `${LENS}M8.5 10h.01M11.5 10h.01`,
  magnifier_3: `${LENS}M8.3 11.3h.01M11.7 11.3h.01M10 8.2h.01`,
  medal: "M12 10a5.5 5.5 0 100 11 5.5 5.5 0 000-11zM9 11L6 3h12l-3 8",
  insect: BEETLE,
  letter: ENVELOPE,
  fragments: "M6 3h12v14l-3 3-3-2-3 3-3-2zM9 8h6M9 12h4",
  power: "M13 3L5 14h6l-1 7 8-11h-6z",
  pawn: "M3 20L12 4l9 16zM12 13l-3 7M12 13l3 7",
};

export function GameIcon({ of }: { of: keyof typeof PATHS }) {
  return (
    <span class={`insecta-icon ${of}`}>
      <Glyph path={PATHS[of]} />
    </span>
  );
}
