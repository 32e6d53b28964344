import type { Offer, Schemas } from "../../api/types";
import { getOwn } from "../../records";
import { UNNAMED } from "../../table/box/savedBoxes";
import { gameHelpers, seatsFrom } from "../../table/session/gameHelpers";
import { normalizeText } from "../../ui/search";
import { hasTerm, language, term } from "../../words";
import { t } from "./words";

export type GodzillaState = Schemas["GodzillaState"];
export type GodzillaMove = Schemas["GodzillaMove"];
export type Player = Schemas["GodzillaPlayer"];
export type Face = Schemas["GodzillaFace"];
export type Effects = Schemas["GodzillaEffects"];
export type Special = Schemas["GodzillaSpecialAction"]["action"];
export type Kaiju = Player["kaiju"];
export type GameEvent = GodzillaState["upper_event"];

/** The printed facts, as the server lists them. */
export const printed = {} as Schemas["GodzillaCatalogue"];

export function setCatalogue(catalogue: Schemas["GodzillaCatalogue"]): void {
  Object.assign(printed, catalogue);
}

export function noEffects(): Effects {
  const amounts = Object.fromEntries(printed.effects.map((effect) => [effect, 0]));
  return { ...amounts, each_opponent: false, varies: false } as Effects;
}

export function amountsIn(effects: Partial<Effects> = {}): [effect: string, amount: number][] {
  return printed.effects.flatMap((effect) => (effects[effect] ? [[effect, effects[effect]]] : []));
}

export function describeEffects(effects: Partial<Effects> = {}): string {
  const parts = amountsIn(effects).map(
    ([effect, amount]) => `${term("effect", effect)} ${effects.varies ? "?" : amount}`,
  );
  return parts.join(", ");
}

export function sourceName(source: string, state?: GodzillaState | null): string {
  const section = ["piece", "special"].find((name) => hasTerm(name, source));
  return section ? term(section, source) : cardName(source, state);
}

export function cardName(id: string, state?: GodzillaState | null): string {
  return hasTerm("card", id)
    ? term("card", id)
    : (getOwn(state?.box.cards, id)?.name ?? t("a_card"));
}

/** The id is derived from the name, so that boxes from different phones merge correctly. */
export function cardId(kaiju: Kaiju, name: string): string {
  const key = normalizeText(name) || name.trim();
  const named = printed.cards.find(
    (card) =>
      card.kaiju === kaiju && [card.name, cardName(card.id)].map(normalizeText).includes(key),
  );
  return named?.id ?? `${kaiju}_${hashOf(key)}`;
}

/** Cards with no name may look alike, so each gets an id of its own. */
export function unnamedCardId(state: GodzillaState, face: Face): string {
  const boxSize = Object.keys(state.box.cards).length;
  return face.kaiju + UNNAMED + hashOf(`${JSON.stringify(face)} ${boxSize}`);
}

function hashOf(text: string): string {
  return [...text]
    .reduce((sum, c) => (sum * 257 + Number(c.codePointAt(0))) % 1e12, 0)
    .toString(36);
}

/** A kaiju's cards in the box, sorted by name. */
export function deckOf(state: GodzillaState, kaiju: Kaiju): [id: string, face: Face][] {
  return Object.entries(state.box.cards)
    .filter(([, face]) => face.kaiju === kaiju)
    .sort(([a], [b]) => cardName(a, state).localeCompare(cardName(b, state), language.value));
}

export function dueEvent(state: GodzillaState): GameEvent | undefined {
  const events = [state.upper_event, state.lower_event];
  return events.find((event) => !state.events_resolved.includes(event));
}

/** In turn order, starting with the player who moves the vehicles. */
export function seatsOwingHits(state: GodzillaState, event: GameEvent): string[] {
  const counted = state.hits_counted[event] ?? [];
  const seats = seatsFrom(state, state.active_player ?? state.king);
  return seats.filter((seat) => !counted.includes(seat));
}

export function trackPrefix(state: GodzillaState): string {
  return `${Object.keys(state.players).length}_players_round_`;
}

export const {
  useGame: useGodzilla,
  playerOf,
  offersOf,
} = gameHelpers<GodzillaState, GodzillaMove>();

/** Ignores breaches that only mean that the player must wait. */
export function isIllegal(offer: Offer | undefined): boolean {
  const ignored = ["out_of_turn", "damage_unanswered"];
  return Boolean(offer?.breaches.some((breach) => !ignored.includes(breach.code)));
}
