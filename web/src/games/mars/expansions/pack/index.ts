import { stateCount } from "../../../../table/model/limits";
import type { Expansion } from "../../expansion";
import { chosenIn } from "../../honours/inPlay";
import { t } from "../../words";
import { Counting, figureKey } from "./Counting";
import { Lineup, picksOf, setUpLike } from "./Lineup";

const TALLIES = [
  ["hydrologist", "oceans_placed"],
  ["thawer", "temperature_steps"],
] as const;

/** Any table may choose its milestones and awards, or meet one that we do not list. */
export const pack = {
  id: "pack",
  isIn: () => true,
  Setup: Lineup,
  setUpLike,
  tablePanels: { score: Counting },

  playerSettings(player, state) {
    const milestones = state ? chosenIn("milestone", state) : picksOf("milestone").ids;
    const tallies = TALLIES.filter(([milestone]) => milestones.includes(milestone));
    const awards = Object.entries(state?.phase === "finished" ? state.unlisted_awards : {});
    return [
      ...tallies.map(([, field]) =>
        stateCount(`players.${player}.${field}`, t(field), { midway: true }),
      ),
      ...awards
        .filter(([, { figures }]) => player in figures)
        .map(([id, { name }]) =>
          stateCount(figureKey(id, player), t("figure_for", { award: name })),
        ),
    ];
  },
} satisfies Expansion;
