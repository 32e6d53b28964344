import { stateCount } from "../../table/model/limits";
import type { Setting } from "../../ui/forms/Setting";
import {
  choiceSetting,
  flagSetting,
  optionsOf,
  type SelectOptions,
  termOptions,
} from "../../ui/forms/Setting";
import { term } from "../../words";
import { rateSettings } from "./counters/Rates";
import { type Expansion, expansions, expansionsIn, type Phase } from "./expansion";
import { cardsIn, tagsIn, tracksIn } from "./inPlay";
import { labelOf } from "./labels";
import { idsInPlay, KINDS, type Kind, nameOf } from "./milestones_awards/inPlay";
import { cardName, type MarsState, printed, titleOf } from "./model";
import { t } from "./words";

export const midway = { phase: "action" };

const COUNTER_PHASES: Phase[] = ["action", "final_greenery"];

function hasPhase(candidates: Expansion[], phase: Phase): boolean {
  return candidates.some((expansion) => expansion.phases?.[phase]);
}

export function tableSettings(players: SelectOptions, state: MarsState | null): Setting[] {
  const marker = (group: Kind, id: string) => {
    const label = `${nameOf(group, id, state)} (${term("part", `${group}s`)})`;
    return choiceSetting(`${group}s.${id}`, label, players, { optional: true });
  };
  const isFull = state?.tracking !== "counters";
  const isSelectable = (phase: Phase) =>
    isFull
      ? hasPhase(expansionsIn(state), phase) || !hasPhase(expansions, phase)
      : COUNTER_PHASES.includes(phase);
  const phases = printed.phases.filter((phase) => phase === state?.phase || isSelectable(phase));
  const selectTerm = (key: "phase" | "board" | "solo_goal", ids: string[], midway?: boolean) =>
    choiceSetting(key, t(key), termOptions(key, ids), { midway });
  return [
    stateCount("generation", t("label_generation"), { midway: true }),
    ...tracksIn(state).map(({ id }) => stateCount(id, term("parameter", id), { midway: true })),
    selectTerm("phase", phases, true),
    choiceSetting("first_player", t("first_player"), players, { midway: true }),
    ...(isFull ? [stateCount("actions_taken", t("actions_taken"))] : []),
    selectTerm("board", Object.keys(printed.boards)),
    ...expansions.flatMap(({ id, choice, switchable }) =>
      switchable && choice ? flagSetting(id, choice.label()) : [],
    ),
    ...(players.length > 1 ? [] : [selectTerm("solo_goal", printed.solo_goals)]),
    ...KINDS.flatMap((kind) => (state ? idsInPlay(kind, state) : []).map((id) => marker(kind, id))),
    ...(isFull ? expansionsIn(state) : []).flatMap(
      (expansion) => expansion.tableSettings?.(players, state) ?? [],
    ),
  ];
}

export function playerSettings(player: string, state: MarsState | null): Setting[] {
  if (state?.tracking === "counters") return rateSettings(player);
  const keyOf = (path: string) => `players.${player}.${path}`;
  const number = (path: string, rest?: Partial<Setting>) =>
    stateCount(keyOf(path), labelOf(keyOf(path), state) ?? path, rest);
  const cards = Object.entries(state?.players[player]?.cards ?? {});
  const corporations = [
    ...cardsIn(state, "corporation").map(({ id }) => id),
    ...cards.filter(([, { face }]) => face?.kind === "corporation").map(([id]) => id),
  ];
  const options = optionsOf(corporations, (id) => cardName(id, state));
  return [
    choiceSetting(keyOf("corporation"), t("corporation"), options, {
      ...(!state && { optional: true, blank: t("corporation_later") }),
      midway: true,
    }),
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
    ...expansionsIn(state).flatMap((expansion) => expansion.playerSettings?.(player, state) ?? []),
    ...(["passed", "researched", "first_action_owed", "rating_raised"] as const).map((flag) =>
      flagSetting(keyOf(flag), t(flag), { midway: flag === "passed" }),
    ),
  ];
}

function listCorporations() {
  return [...printed.cards.values()].filter(({ kind }) => kind === "corporation");
}

export function sides(): SelectOptions {
  return listCorporations().map((card) => [card.id, titleOf(card)]);
}

export function sideAliases(): SelectOptions {
  return listCorporations().flatMap(
    ({ id, name, japanese_name }): SelectOptions => [
      [id, name],
      [id, japanese_name],
    ],
  );
}
