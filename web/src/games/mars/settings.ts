import { stateCount } from "../../table/model/limits";
import type { Setting } from "../../ui/forms/Setting";
import { term } from "../../words";
import { rateSettings } from "./counters/Rates";
import { boxes, type Expansion, expansionsIn, type Phase } from "./expansion";
import { honourName, honoursIn, KINDS, type Kind } from "./honours/inPlay";
import { cardsIn, tagsIn, tracksIn } from "./inPlay";
import { labelOf } from "./labels";
import { cardName, type MarsState, printed, titleOf } from "./model";
import { t } from "./words";

export const midway = { phase: "action" };

const COUNTED_PHASES: Phase[] = ["action", "final_greenery"];

function named(section: string, ids: string[]): [string, string][] {
  return ids.map((id) => [id, term(section, id)]);
}

function brings(some: Expansion[], phase: Phase): boolean {
  return some.some((box) => box.phases?.[phase]);
}

export function tableSettings(players: [string, string][], state: MarsState | null): Setting[] {
  const marker = (group: Kind, id: string): Setting => {
    const label = `${honourName(group, id, state)} (${term("part", `${group}s`)})`;
    return { key: `${group}s.${id}`, label, kind: "choice", options: players, optional: true };
  };
  const isFull = state?.tracking !== "counters";
  const isOpen = (phase: Phase) =>
    isFull
      ? brings(expansionsIn(state), phase) || !brings(boxes, phase)
      : COUNTED_PHASES.includes(phase);
  const phases = named(
    "phase",
    printed.phases.filter((phase) => phase === state?.phase || isOpen(phase)),
  );
  const boards = Object.keys(printed.boards);
  const goals = named("solo_goal", printed.solo_goals);
  const goal: Setting = { key: "solo_goal", label: t("solo_goal"), kind: "choice", options: goals };
  return [
    stateCount("generation", t("label_generation"), { midway: true }),
    ...tracksIn(state).map(({ id }) => stateCount(id, term("parameter", id), { midway: true })),
    { key: "phase", label: t("phase"), kind: "choice", options: phases, midway: true },
    {
      key: "first_player",
      label: t("first_player"),
      kind: "choice",
      options: players,
      midway: true,
    },
    ...(isFull ? [stateCount("actions_taken", t("actions_taken"))] : []),
    { key: "board", label: t("board"), kind: "choice", options: named("board", boards) },
    ...boxes.flatMap(({ id, choice, switchable }): Setting[] =>
      switchable && choice ? [{ key: id, label: choice.label(), kind: "flag" }] : [],
    ),
    ...(players.length > 1 ? [] : [goal]),
    ...KINDS.flatMap((kind) => (state ? honoursIn(kind, state) : []).map((id) => marker(kind, id))),
    ...(isFull ? expansionsIn(state) : []).flatMap(
      (box) => box.tableSettings?.(players, state) ?? [],
    ),
  ];
}

export function playerSettings(player: string, state: MarsState | null): Setting[] {
  if (state?.tracking === "counters") return rateSettings(player);
  const own = (path: string) => `players.${player}.${path}`;
  const number = (path: string, rest?: Partial<Setting>) =>
    stateCount(own(path), labelOf(own(path), state) ?? path, rest);
  const flag = (path: "passed" | "researched" | "first_action_owed" | "rating_raised"): Setting => {
    return { key: own(path), label: t(path), kind: "flag", midway: path === "passed" };
  };
  const cards = Object.entries(state?.players[player]?.cards ?? {});
  const corporations = [
    ...cardsIn(state, "corporation").map(({ id }) => id),
    ...cards.filter(([, { face }]) => face?.kind === "corporation").map(([id]) => id),
  ].map((id): [string, string] => [id, cardName(id, state)]);
  return [
    {
      key: own("corporation"),
      label: t("corporation"),
      kind: "choice",
      options: corporations,
      ...(!state && { optional: true, blank: t("corporation_later") }),
      midway: true,
    },
    number("terraform_rating", { midway: true }),
    number("hand", { midway: true }),
    ...printed.resources.flatMap((resource) => [
      number(`stock.${resource}`, { midway: true }),
      number(`production.${resource}`, { midway: true }),
    ]),
    ...cards.flatMap(([id, { face }]) => [
      ...((face ?? printed.cards.get(id))?.holds ? [number(`cards.${id}.resources`)] : []),
      ...(face ? [number(`cards.${id}.face.points`)] : []),
    ]),
    ...[...tagsIn(state), "event"].map((tag) => number(`tags.${tag}`)),
    ...expansionsIn(state).flatMap((box) => box.playerSettings?.(player, state) ?? []),
    ...(["passed", "researched", "first_action_owed", "rating_raised"] as const).map(flag),
  ];
}

export function sides(): [string, string][] {
  const corporations = [...printed.cards.values()].filter(({ kind }) => kind === "corporation");
  return corporations.map((card) => [card.id, titleOf(card)]);
}
