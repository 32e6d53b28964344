import { stateCount } from "../../../../table/model/limits";
import type { Expansion } from "../../expansion";
import { chosenIn } from "../../milestones_awards/inPlay";
import { t } from "../../words";
import { AwardCounts, figureKey } from "./AwardCounts";
import { picksOf, prefillRematch, SelectionSetup } from "./SelectionSetup";

const TALLIES = [
  ["hydrologist", "oceans_placed"],
  ["thawer", "temperature_steps"],
] as const;

/** Always in play: any table may choose its milestones and awards, or use an unlisted one. */
export const pack = {
  id: "pack",
  isEnabled: () => true,
  Setup: SelectionSetup,
  prefillRematch,
  tablePanels: { score: AwardCounts },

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
