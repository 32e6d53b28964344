import { stateCount } from "../../table/model/limits";
import {
  choiceSetting,
  flagSetting,
  type SelectOptions,
  type Setting,
  termOptions,
} from "../../ui/forms/Setting";
import { term } from "../../words";
import { type GodzillaState, printed, trackPrefix } from "./model";
import { t } from "./words";

export const midway = {};

/** The score and the end of the game depend on these. */
const requiredMidway = { midway: true, required: true };

/** The settings of a table with counters, besides the track. */
const COUNTER_KEYS = ["round", "phase", "king", "destroyed.small_building", "box.energy_cap"];

export function tableSettings(players: SelectOptions, state: GodzillaState | null): Setting[] {
  const all = allSettings(players, state);
  if (state?.tracking !== "counters") return all;
  return [...all.filter(({ key }) => COUNTER_KEYS.includes(key)), ...trackSettings(state)];
}

function allSettings(players: SelectOptions, state: GodzillaState | null): Setting[] {
  const destroyed = (piece: string) =>
    stateCount(`destroyed.${piece}`, t("destroyed", { piece: term("piece", piece) }), {
      midway: true,
    });
  const event = (key: "upper_event" | "lower_event") =>
    choiceSetting(key, t(key), termOptions("event", Object.keys(printed.events)));
  const phases = termOptions(
    "phase",
    printed.phases.filter((phase) => state || phase !== "finished"),
  );
  return [
    stateCount("round", t("round"), requiredMidway),
    stateCount("awakening", t("ghidorahs_awakening"), { midway: true }),
    choiceSetting("phase", t("phase"), phases, { midway: true }),
    choiceSetting("king", state ? term("part", "king") : t("king_now"), players, requiredMidway),
    flagSetting("momentum", t("has_momentum")),
    stateCount("destroyed.small_building", t("on_the_track"), requiredMidway),
    ...printed.large_buildings.map(destroyed),
    event("upper_event"),
    event("lower_event"),
    stateCount("box.energy_cap", t("energy_cap")),
    stateCount("box.awakening_start", t("awakening_start")),
    stateCount("box.generator_energy", t("generator_energy")),
    ...(state ? [...trackSettings(state), ...matSettings(state)] : []),
  ];
}

function trackSettings(state: GodzillaState): Setting[] {
  const prefix = trackPrefix(state);
  const known = Object.keys(state.box.track).filter((key) => key.startsWith(prefix));
  return known.flatMap((key): Setting[] => {
    const round = key.slice(prefix.length);
    return [
      stateCount(`box.track.${key}.ahead`, t("track_in", { round })),
      flagSetting(`box.track.${key}.end`, t("on_end_in", { round })),
    ];
  });
}

export function playerSettings(player: string, state: GodzillaState | null): Setting[] {
  const playerKey = (path: string) => `players.${player}.${path}`;
  const pile = (path: "hand" | "deck" | "discards" | "removed", rest?: Partial<Setting>) =>
    stateCount(playerKey(path), t(path), rest);
  const energy = stateCount(playerKey("energy"), t("energy"), requiredMidway);
  if (state?.tracking === "counters")
    return [energy, stateCount(playerKey("trophies_held"), t("trophies"))];
  return [
    energy,
    pile("hand", requiredMidway),
    pile("deck"),
    pile("discards", requiredMidway),
    pile("removed"),
    flagSetting(playerKey("passed"), t("passed")),
    flagSetting(playerKey("refreshed"), t("refreshed")),
  ];
}

/** The box's values for special actions, whose keys are like `megalon_throw`. */
function matSettings({ box }: GodzillaState): Setting[] {
  const facts = (key: string) => ({
    kaiju: term("kaiju", key.slice(0, key.lastIndexOf("_"))),
    action: term("special", key.slice(key.lastIndexOf("_") + 1)),
  });
  return [
    ...Object.keys(box.special_reach).map((key) =>
      stateCount(`box.special_reach.${key}`, t("special_reach", facts(key)), { least: 1 }),
    ),
    ...Object.keys(box.special_momentum).map((key) =>
      flagSetting(`box.special_momentum.${key}`, t("special_momentum", facts(key))),
    ),
  ];
}

export function sides(): SelectOptions {
  return termOptions("kaiju", printed.kaiju);
}
