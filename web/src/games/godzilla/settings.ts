import { stateCount } from "../../table/model/limits";
import type { Setting } from "../../ui/forms/Setting";
import { term } from "../../words";
import { type GodzillaState, printed, trackPrefix } from "./model";
import { t } from "./words";

export const midway = {};

/** The score and the end of the game rest on these, so a game entered midway must state them. */
const stated = { midway: true, required: true };

export function termOptions(section: string, ids: readonly string[]): [string, string][] {
  return ids.map((id) => [id, term(section, id)]);
}

/** All that a table of counters has, besides the track. */
const COUNTED = ["round", "phase", "king", "destroyed.small_building", "box.energy_cap"];

export function tableSettings(players: [string, string][], state: GodzillaState | null): Setting[] {
  const all = everySetting(players, state);
  if (state?.tracking !== "counters") return all;
  return [...all.filter(({ key }) => COUNTED.includes(key)), ...trackSettings(state)];
}

function everySetting(players: [string, string][], state: GodzillaState | null): Setting[] {
  const destroyed = (piece: string) =>
    stateCount(`destroyed.${piece}`, t("destroyed", { piece: term("piece", piece) }), {
      midway: true,
    });
  const event = (key: "upper_event" | "lower_event"): Setting => {
    const options = termOptions("event", Object.keys(printed.events));
    return { key, label: t(key), kind: "choice", options };
  };
  const phases = termOptions(
    "phase",
    printed.phases.filter((phase) => state || phase !== "finished"),
  );
  return [
    stateCount("round", t("round"), stated),
    stateCount("awakening", t("ghidorahs_awakening"), { midway: true }),
    { key: "phase", label: t("phase"), kind: "choice", options: phases, midway: true },
    {
      key: "king",
      label: state ? term("part", "king") : t("king_now"),
      kind: "choice",
      options: players,
      ...stated,
    },
    { key: "momentum", label: t("has_momentum"), kind: "flag" },
    stateCount("destroyed.small_building", t("on_the_track"), stated),
    ...printed.large_buildings.map((piece) => destroyed(piece)),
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
      { key: `box.track.${key}.end`, label: t("on_end_in", { round }), kind: "flag" },
    ];
  });
}

export function playerSettings(player: string, state: GodzillaState | null): Setting[] {
  const own = (path: string) => `players.${player}.${path}`;
  const pile = (path: "hand" | "deck" | "discards" | "removed", rest?: Partial<Setting>) =>
    stateCount(own(path), t(path), rest);
  const energy = stateCount(own("energy"), t("energy"), stated);
  if (state?.tracking === "counters")
    return [energy, stateCount(own("trophies_held"), t("trophies"))];
  return [
    energy,
    pile("hand", stated),
    pile("deck"),
    pile("discards", stated),
    pile("removed"),
    { key: own("passed"), label: t("passed"), kind: "flag" },
    { key: own("refreshed"), label: t("refreshed"), kind: "flag" },
  ];
}

/** What the table has said of the special actions, whose keys are like `megalon_throw`. */
function matSettings({ box }: GodzillaState): Setting[] {
  const facts = (key: string) => ({
    kaiju: term("kaiju", key.slice(0, key.lastIndexOf("_"))),
    action: term("special", key.slice(key.lastIndexOf("_") + 1)),
  });
  return [
    ...Object.keys(box.special_reach).map((key) =>
      stateCount(`box.special_reach.${key}`, t("special_reach", facts(key)), { least: 1 }),
    ),
    ...Object.keys(box.special_momentum).map((key): Setting => {
      const label = t("special_momentum", facts(key));
      return { key: `box.special_momentum.${key}`, label, kind: "flag" };
    }),
  ];
}

export function sides(): [string, string][] {
  return termOptions("kaiju", printed.kaiju);
}
