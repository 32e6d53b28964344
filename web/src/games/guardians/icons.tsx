import { Glyph } from "../../ui/Icon";

const SHIELD = "M12 3l8 2.5V12c0 5-4 7.5-8 9.5C8 19.5 4 17 4 12V5.5z";

const PATHS = {
  stone: "M8 4h8l5 6-9 11-9-11zM3 10h18M12 21L9 10l3-6 3 6z",
  land: "M6 21V4M6 5h12l-3 4 3 4H6",
  plain: SHIELD,
  bearer: "M12 2v20M6 5h12v11l-6-3-6 3z",
  shield_terrain: `${SHIELD}M7 15l3-5 3 4 2-2 2 3`,
  garrison: "M6 21V7M4 7l2-4 2 4zM12 21V7M10 7l2-4 2 4zM18 21V7M16 7l2-4 2 4z",
  stronghold: "M4 21V5h4v3h2V5h4v3h2V5h4v16zM10 21v-5h4v5",
  rubble: "M3 21v-9l3 3 2-2 2 8zM14 21l1-5 4-1 2 6zM12 10l2-3 3 2-2 3z",
  upgrade: "M6 12l6-6 6 6M6 18l6-6 6 6",
  downgrade: "M6 6l6 6 6-6M6 12l6 6 6-6",
  combat: "M4 4l15 15M20 4L5 19M14 19l5-5M5 14l5 5",
  hidden: "M3 10c4 7 14 7 18 0M6 14l-2 3M12 16v3M18 14l2 3",
};

export function GameIcon({ of }: { of: keyof typeof PATHS }) {
  return <Glyph path={PATHS[of]} />;
}
