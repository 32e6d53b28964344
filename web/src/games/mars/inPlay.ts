import { valueAt } from "../../table/model/changes";
import { type Limit, limitAt } from "../../table/model/limits";
import { hasTerm, term } from "../../words";
import { expansionsIn, expansionsOut, isInPlay } from "./expansion";
import { type Card, isSolo, type MarsState, printed } from "./model";

// The parts of the catalogue that are in play, given a table's expansions.

type Track = (typeof printed.tracks)[number] & Limit & { level: number; lastSteps?: number };

export function tracksIn(state: MarsState | null): Track[] {
  return printed.tracks
    .filter((track) => isInPlay(track.box, state) && (!state || valueAt(state, track.id) != null))
    .map((track) => {
      const level = (state && valueAt(state, track.id)) as number;
      // A state that an older release cached has no steps.
      const lastSteps = state?.last_generation_steps?.[track.id];
      return { ...track, ...limitAt(`state.${track.id}`), level, lastSteps };
    });
}

export function soloGenerations(state: MarsState): number {
  const ids = ["base", ...expansionsIn(state).map(({ id }) => id)];
  return Math.min(...ids.flatMap((id) => printed.solo_generations[id] ?? []));
}

/** Whether the next production ends the game. */
export function isLastGeneration(state: MarsState): boolean {
  if (isSolo(state)) return state.generation >= soloGenerations(state);
  return tracksIn(state).every((track) => !track.ends_game || track.level === track.most);
}

export function stepsLeft({ most, level, step = 1 }: Track): number {
  return (most - level) / step;
}

/** "−24 °C", or "3/9" for a track without a unit. */
export function describeLevel({ id, most, level }: Track): string {
  const text = hasTerm("level", id) ? term("level", id, { level }) : `${level}/${most}`;
  return text.replace("-", "−");
}

/** The cards of these kinds, or of all kinds if none is given. */
export function cardsIn(state: MarsState | null, ...kinds: Card["kind"][]): Card[] {
  const absent = expansionsOut(state).flatMap((expansion) =>
    expansion.cardsOnlyHeading ? [] : [expansion.id],
  );
  const dealt = [...printed.cards.values()].filter((card) =>
    [card.expansion, ...card.needs].every((id) => !absent.includes(id)),
  );
  const replaced = new Set(dealt.map((card) => card.replaces));
  return dealt.filter(
    (card) => !replaced.has(card.id) && (kinds.length === 0 || kinds.includes(card.kind)),
  );
}

export function tagsIn(state: MarsState | null) {
  const cards = cardsIn(state);
  return printed.tags.filter((tag) => cards.some((card) => card.tags.includes(tag)));
}

export function cardResourcesIn(state: MarsState) {
  const cards = cardsIn(state);
  return printed.card_resources.filter((id) => cards.some((card) => card.holds === id));
}

/** A special tile has the id of its card, or of the card that its card replaces. */
export function tileKindsIn(state: MarsState) {
  const ids = cardsIn(state).map((card) => card.id);
  const all = [...printed.cards.values()];
  const cardOf = (kind: string) => all.find((card) => card.replaces === kind)?.id ?? kind;
  return printed.tile_kinds.filter(
    (kind) => !printed.cards.has(kind) || ids.includes(cardOf(kind)),
  );
}
