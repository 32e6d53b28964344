import { Delta } from "../../table/entries/Delta";
import { Glyph } from "../../ui/Icon";

const PATHS: Record<string, string> = {
  energy: "M13 3L5 14h6l-1 7 9-12h-6z",
  hand: "M9 5l9 2-3 14-9-2zM6 18L3 7l5-1.5",
  deck: "M4 8l8-4 8 4-8 4zM4 12l8 4 8-4M4 16l8 4 8-4",
  discards: "M4 13v7h16v-7M12 3v12M8 11l4 4 4-4",
  trophy: "M8 4h8v6a4 4 0 01-8 0zM8 6H4c0 3 1 5 4 5M16 6h4c0 3-1 5-4 5M12 14v6M8 20h8",
  king: "M4 19L3 7l5 4 4-7 4 7 5-4-1 12z",
  awakening: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9v6",
  destroyer: "M9 3h6M9 21h6M9 3v5a5 5 0 000 8v5M15 3v5a5 5 0 010 8v5M12 12v.01",
  move: "M4 12h15M13 6l6 6-6 6",
  attack: "M4 15L14 4M6 20L19 6M12 21l8-9",
  range: "M12 6a6 6 0 100 12 6 6 0 000-12zM12 2v6M12 16v6M2 12h6M16 12h6",
  defence: "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z",
  momentum: "M5 6l6 6-6 6M13 6l6 6-6 6",
  enhancement: "M6 12l6-6 6 6M6 19l6-6 6 6",
  throw: "M3 19C5 6 15 4 20 14M15 14h5V9",
  small_building: "M5 20v-9l7-6 7 6v9zM12 20v-5",
  tower: "M7 21l5-18 5 18M9 15h6M10 10h4",
  military_bunker: "M3 19a9 9 0 0118 0zM9 15h6",
  power_plant: "M3 20v-9l5 3v-3l6 3V4h5l2 16z",
  radar_dish: "M5 6a9 9 0 0013 10zM12 11l4-5M9 17l-2 4h8",
  tank: "M5 14h14a2.5 2.5 0 010 5H5a2.5 2.5 0 010-5zM7 14V9h7v5M14 11h7",
  train: "M6 4h12v13H6zM6 11h12M9 17l-2 4M15 17l2 4",
  jet: "M12 3l2 8 7 6-7-1-2 5-2-5-7 1 7-6z",
  saucer: "M2 14c4-5 16-5 20 0-4 4-16 4-20 0zM8 10a4 4 0 018 0",
  battleship: "M2 14h20l-3 5H5zM8 14v-4h7v4M11 10V5",
  lightning_generator: "M12 10v11M8 21h8M12 4a3 3 0 100 6 3 3 0 000-6zM3 4l3 3-3 3M21 4l-3 3 3 3",
};

export function GameIcon({ of }: { of: string }) {
  const path = PATHS[of];
  return path ? (
    <span class={`clash-icon clash-${of}-icon`}>
      <Glyph path={path} />
    </span>
  ) : null;
}

interface IconValueProps {
  of: string;
  label: string;
  value?: unknown;
  /** A tracked number, whose changes are shown. Also the default `value`. */
  count?: number | null;
}

/** An icon and a number, with a label for screen readers. */
export function IconValue({ of, label, value, count }: IconValueProps) {
  return (
    <span class="clash-value">
      <GameIcon of={of} />
      <span class="visually-hidden"> {label} </span>
      {(value ?? count) !== undefined && (
        <b>
          {String(value ?? count)}
          {count !== undefined && <Delta of={count} />}
        </b>
      )}
    </span>
  );
}
