import { parseKey } from "../../../../table/model/changes";
import { stateCount } from "../../../../table/model/limits";
import { term } from "../../../../words";
import type { Expansion } from "../../expansion";
import { chosenIn, honourName, KINDS } from "../../honours/inPlay";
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

  describeChange({ key, after, why }, state) {
    const [group, id = "", inner, player = ""] = parseKey(key).path;
    const kind = KINDS.find((each) => key === `chosen_${each}s`);
    if (kind) {
      const names = (after as string[] | null)?.map((each) => term(kind, each)).join(" · ");
      return t("labelled", { what: term("part", `${kind}s`), value: names ?? t("of_the_map") });
    }
    if (group === "unlisted_awards" && inner === "figures") {
      const what = `${honourName("award", id, state)} · ${state.players[player]?.name}`;
      return t("labelled", { what, value: after ?? "–" });
    }
    const tally = TALLIES.find(([, field]) => field === group)?.[1];
    if (tally && why.code === "adjustment") return t("labelled", { what: t(tally), value: after });
  },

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
