import { count, type Setting } from "../../ui/Setting";
import { term } from "../../words";
import { PARAMETERS } from "./board/Status";
import { labelOf } from "./describe";
import { boardOf, cardName, type MarsState, printed, RESOURCES, TAGS } from "./model";
import { m } from "./words";

const PHASES = ["setup", "prelude", "research", "action", "final_greenery", "finished"];

export const midway = { phase: "action" };

function named(section: string, ids: string[]): [string, string][] {
  return ids.map((id) => [id, term(section, id)]);
}

export function tableSettings(players: [string, string][], state: MarsState | null): Setting[] {
  const marker = (group: string, id: string): Setting => {
    const label = `${term(group, id)} (${term("part", `${group}s`)})`;
    return { key: `${group}s.${id}`, label, kind: "choice", options: players, optional: true };
  };
  const board = state && players.length > 1 ? boardOf(state) : { milestones: {}, awards: [] };
  const phases = named("phase", PHASES);
  const boards = Object.keys(printed.boards);
  const goals = named("solo_goal", ["terraforming", "rating"]);
  const goal: Setting = { key: "solo_goal", label: m("solo_goal"), kind: "choice", options: goals };
  return [
    count("generation", m("label_generation"), { least: 1, midway: true }),
    ...Object.entries(PARAMETERS).map(([id, { least, most, step }]) =>
      count(id, term("parameter", id), { least, most, step, midway: true }),
    ),
    { key: "phase", label: m("phase"), kind: "choice", options: phases, midway: true },
    {
      key: "first_player",
      label: m("first_player"),
      kind: "choice",
      options: players,
      midway: true,
    },
    count("actions_taken", m("actions_taken"), { most: 1 }),
    { key: "board", label: m("board"), kind: "choice", options: named("board", boards) },
    { key: "prelude", label: m("prelude"), kind: "flag" },
    ...(players.length > 1 ? [] : [goal]),
    ...Object.keys(board.milestones).map((id) => marker("milestone", id)),
    ...board.awards.map((id) => marker("award", id)),
  ];
}

export function playerSettings(player: string, state: MarsState | null): Setting[] {
  const own = (path: string) => `players.${player}.${path}`;
  const number = (path: string, rest?: Partial<Setting>) =>
    count(own(path), labelOf(own(path), state) ?? path, rest);
  const flag = (path: "passed" | "researched" | "first_action_owed" | "rating_raised"): Setting => {
    return { key: own(path), label: m(path), kind: "flag", midway: path === "passed" };
  };
  const corporations = [...printed.cards.values()]
    .filter((card) => card.kind === "corporation")
    .map((card): [string, string] => [card.id, cardName(card.id)]);
  const cards = Object.entries(state?.players[player]?.cards ?? {});
  return [
    {
      key: own("corporation"),
      label: m("corporation"),
      kind: "choice",
      options: corporations,
      midway: true,
    },
    number("terraform_rating", { midway: true }),
    number("hand", { midway: true }),
    ...RESOURCES.flatMap((resource) => [
      number(`stock.${resource}`, { midway: true }),
      number(`production.${resource}`, {
        midway: true,
        least: resource === "megacredits" ? -5 : 0,
      }),
    ]),
    ...cards.flatMap(([id, { face }]) => [
      ...((face ?? printed.cards.get(id))?.holds ? [number(`cards.${id}.resources`)] : []),
      ...(face ? [number(`cards.${id}.face.points`, { least: -99, most: 99 })] : []),
    ]),
    ...[...TAGS, "event"].map((tag) => number(`tags.${tag}`)),
    ...(state?.prelude ? [count(own("preludes_played"), m("preludes_played"), { most: 2 })] : []),
    ...(["passed", "researched", "first_action_owed", "rating_raised"] as const).map(flag),
  ];
}
