import { stateCount } from "../../table/model/limits";
import { range } from "../../ui/controls";
import {
  choiceSetting,
  flagSetting,
  optionsOf,
  type SelectOptions,
  type Setting,
  termOptions,
} from "../../ui/forms/Setting";
import { term } from "../../words";
import { describeArrow, describeLadder, describeSeasonTile } from "./boxLabels";
import { type InsectaState, printed, stepCount } from "./model";
import { t } from "./words";

export const midway = { phase: "play" };

const optional = { optional: true };
/** The score and the season depend on these. */
const requiredMidway = { midway: true, required: true };

export function tableSettings(players: SelectOptions, state: InsectaState | null): Setting[] {
  const stack = (camp: string) => t("stack_in", { camp: term("camp", camp) });
  const round = stateCount("round", t("round"), requiredMidway);
  if (state?.tracking === "counters") return [round, ...fragmentSettings(state)];
  return [
    round,
    stateCount("deck", t("deck")),
    ...printed.camps.map((camp) => stateCount(`stacks.${camp}`, stack(camp), { midway: true })),
    stateCount("display", t("display")),
    choiceSetting("phase", t("phase"), termOptions("phase", printed.phases)),
    choiceSetting("tie_winner", t("tie_winner"), players, optional),
    flagSetting("side_contact", t("side_contact")),
    ...(state ? [...seasonSettings(state), ...ladderSettings(state), ...boxSettings(state)] : []),
  ];
}

function seasonSettings({ box, season_tiles: drawn, players }: InsectaState): Setting[] {
  const tiles: SelectOptions = Object.entries(box.season_tiles)
    .filter(([, tile]) => tile.players === Object.keys(players).length)
    .map(([id, tile]) => [id, describeSeasonTile(tile)]);
  return printed.seasons.flatMap((id) => {
    const season = term("season", id);
    const size = stateCount(`box.season_tiles.${drawn[id]}.size`, t("spaces_in", { season }));
    const select = choiceSetting(`season_tiles.${id}`, t("tile_in", { season }), tiles, optional);
    return box.season_tiles[drawn[id] ?? ""] ? [select, size] : [select];
  });
}

function ladderSettings({ box, ladders: drawn }: InsectaState): Setting[] {
  const ladders: SelectOptions = Object.entries(box.ladders).map(([id, ladder]) => [
    id,
    describeLadder(ladder),
  ]);
  return printed.slots.flatMap((slot) => {
    const medal = term("medal", slot);
    const select = choiceSetting(`ladders.${slot}`, t("ladder_of", { medal }), ladders, optional);
    const [key, ladder] = [`box.ladders.${drawn[slot]}`, box.ladders[drawn[slot] ?? ""]];
    if (!ladder) return [select];
    return [
      select,
      stateCount(`${key}.size`, t("steps_of", { medal })),
      ...range(1, stepCount(ladder)).map((step) =>
        stateCount(`${key}.numbers.${step}`, t("number_on", { medal, step })),
      ),
    ];
  });
}

function fragmentSettings({ box }: InsectaState): Setting[] {
  return Object.keys(box.fragments).map((count) =>
    stateCount(`box.fragments.${count}`, t("fragments_worth", { count })),
  );
}

function boxSettings(state: InsectaState): Setting[] {
  const { box } = state;
  const continents = termOptions("continent", printed.continents);
  const arrow = (id: string) =>
    flagSetting(`box.arrows.${id}`, t("arrow_declared", { arrow: describeArrow(id) }));
  return [
    ...fragmentSettings(state),
    ...Object.keys(box.researchers).map((id) => {
      const label = t("start_of", { researcher: term("researcher", id) });
      return choiceSetting(`box.researchers.${id}.start`, label, continents);
    }),
    ...Object.keys(box.arrows).sort().map(arrow),
  ];
}

export function playerSettings(player: string, state: InsectaState | null): Setting[] {
  const playerKey = (path: string) => `players.${player}.${path}`;
  const askedMidway = { midway: true };
  const statuses = optionsOf(["ready", "used"], t);
  const counted = Object.keys(state?.players[player]?.counted ?? {});
  const atBothDepths = [
    stateCount(playerKey("track"), term("part", "track"), requiredMidway),
    stateCount(playerKey("fragments"), term("part", "fragments"), requiredMidway),
    ...counted.map((kind) => stateCount(playerKey(`counted.${kind}`), term("counter", `${kind}s`))),
    ...printed.slots.map((slot) => {
      const label = t("step_on", { medal: term("medal", slot) });
      return stateCount(playerKey(`medals.${slot}`), label, askedMidway);
    }),
    stateCount(playerKey("last_space"), t("last_space"), askedMidway),
    stateCount(playerKey("space"), t("space"), askedMidway),
  ];
  if (state?.tracking === "counters") return atBothDepths;
  return [
    ...atBothDepths,
    choiceSetting(
      playerKey("researcher"),
      t("researcher"),
      termOptions("researcher", printed.researchers),
      askedMidway,
    ),
    choiceSetting(playerKey("camp"), t("camp"), termOptions("camp", printed.camps), askedMidway),
    flagSetting(playerKey("done"), t("is_done"), askedMidway),
    ...printed.actions.map((id) => stateCount(playerKey(`actions.${id}`), term("action", id))),
    ...printed.slots.map((slot) =>
      choiceSetting(playerKey(`powers.${slot}`), term("power", slot), statuses, {
        ...optional,
        ...askedMidway,
      }),
    ),
  ];
}

export function sides(): SelectOptions {
  return termOptions("researcher", printed.researchers);
}
