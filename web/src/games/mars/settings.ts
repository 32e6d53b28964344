import { stateCount } from "../../table/model/limits";
import type { Setting } from "../../ui/forms/Setting";
import { term } from "../../words";
import { rateSettings } from "./counters/Rates";
import { boxes, type Expansion, expansionsIn, type Phase } from "./expansion";
import { type Choices, checkbox, choicesOf, select } from "./forms/fields";
import { honourName, honoursIn, KINDS, type Kind } from "./honours/inPlay";
import { cardsIn, tagsIn, tracksIn } from "./inPlay";
import { labelOf } from "./labels";
import { cardName, type MarsState, printed, titleOf } from "./model";
import { t } from "./words";

export const midway = { phase: "action" };

const COUNTED_PHASES: Phase[] = ["action", "final_greenery"];

function brings(some: Expansion[], phase: Phase): boolean {
  return some.some((box) => box.phases?.[phase]);
}

export function tableSettings(players: Choices, state: MarsState | null): Setting[] {
  const marker = (group: Kind, id: string) => {
    const label = `${honourName(group, id, state)} (${term("part", `${group}s`)})`;
    return select(`${group}s.${id}`, label, players, { optional: true });
  };
  const isFull = state?.tracking !== "counters";
  const isOpen = (phase: Phase) =>
    isFull
      ? brings(expansionsIn(state), phase) || !brings(boxes, phase)
      : COUNTED_PHASES.includes(phase);
  const phases = printed.phases.filter((phase) => phase === state?.phase || isOpen(phase));
  const selectTerm = (key: "phase" | "board" | "solo_goal", ids: string[], midway?: boolean) => {
    const options = choicesOf(ids, (id) => term(key, id));
    return select(key, t(key), options, { midway });
  };
  return [
    stateCount("generation", t("label_generation"), { midway: true }),
    ...tracksIn(state).map(({ id }) => stateCount(id, term("parameter", id), { midway: true })),
    selectTerm("phase", phases, true),
    select("first_player", t("first_player"), players, { midway: true }),
    ...(isFull ? [stateCount("actions_taken", t("actions_taken"))] : []),
    selectTerm("board", Object.keys(printed.boards)),
    ...boxes.flatMap(({ id, choice, switchable }) =>
      switchable && choice ? checkbox(id, choice.label()) : [],
    ),
    ...(players.length > 1 ? [] : [selectTerm("solo_goal", printed.solo_goals)]),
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
  const cards = Object.entries(state?.players[player]?.cards ?? {});
  const corporations = [
    ...cardsIn(state, "corporation").map(({ id }) => id),
    ...cards.filter(([, { face }]) => face?.kind === "corporation").map(([id]) => id),
  ];
  const options = choicesOf(corporations, (id) => cardName(id, state));
  return [
    select(own("corporation"), t("corporation"), options, {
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
    ...expansionsIn(state).flatMap((box) => box.playerSettings?.(player, state) ?? []),
    ...(["passed", "researched", "first_action_owed", "rating_raised"] as const).map((flag) =>
      checkbox(own(flag), t(flag), { midway: flag === "passed" }),
    ),
  ];
}

export function sides(): Choices {
  const corporations = [...printed.cards.values()].filter(({ kind }) => kind === "corporation");
  return corporations.map((card) => [card.id, titleOf(card)]);
}
