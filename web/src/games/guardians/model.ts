import type { Offer, Schemas } from "../../api/types";
import { getOwn, withoutPrototype } from "../../records";
import { gameHelpers } from "../../table/session/gameHelpers";
import { useOffers } from "../../table/session/offers";
import type { SelectOptions } from "../../ui/forms/Setting";
import { hasTerm, term } from "../../words";
import { CATALOGUE_DEFAULTS } from "./formats";
import { t } from "./words";

export type GuardiansState = Schemas["GuardiansState"];
export type GuardiansMove = Schemas["GuardiansMove"];
export type Combat = Schemas["GuardiansCombat"];
export type Fighter = Schemas["GuardiansFighter"];
export type Card = Schemas["GuardiansCardInput"];
export type Cards = Record<string, Card>;
export type Seat = Combat["attacker"];
export type Space = Combat["space"];
export type OwnedCard = { card: string; player: Seat };
export type MoveOf<T extends GuardiansMove["type"]> = Extract<GuardiansMove, { type: T }>;

/** Starts the id of a card that was typed in this app. */
export const APP_CARD_ID_PREFIX = "own_";
export const SEATS: Seat[] = ["p1", "p2"];

type Catalogue = Schemas["GuardiansCatalogue"];

/** The printed facts, as the server lists them. */
export const printed = {} as Omit<Catalogue, "cards" | "side_of"> & {
  cards: Cards;
  side_of: Record<Space, Seat>;
};

export function setCatalogue(served: Catalogue): void {
  const catalogue = { ...CATALOGUE_DEFAULTS, ...served };
  Object.assign(printed, catalogue, {
    texts: withoutPrototype(catalogue.texts),
    stronghold_sets: withoutPrototype(catalogue.stronghold_sets),
    cards: withoutPrototype(
      Object.fromEntries(catalogue.cards.map(({ id, ...card }) => [id, card])),
    ),
    // In reading order, as the first player sees them.
    spaces: catalogue.spaces.toSorted((a, b) => Number(b[1]) - Number(a[1])),
  });
}

export function cardsOf(state: GuardiansState | null): Cards {
  return { ...printed.cards, ...state?.box.cards };
}

export function cardOf(id: string, state: GuardiansState | null): Card | undefined {
  return getOwn(state?.box.cards, id) ?? printed.cards[id];
}

export function cardName(
  id: string,
  state: GuardiansState | null,
  ifUnknown = t("deleted_card"),
): string {
  if (hasTerm("card", id) && !getOwn(state?.box.cards, id)) return term("card", id);
  return cardOf(id, state)?.name ?? printed.stronghold_sets[id] ?? ifUnknown;
}

/** Whether the state refers to this card outside the box. If so, it cannot be deleted. */
export function isInPlay(id: string, { box: _, ...pieces }: GuardiansState): boolean {
  return JSON.stringify(pieces).includes(`"${id}"`);
}

export function cardOptions(state: GuardiansState | null, ...kinds: Card["kind"][]): SelectOptions {
  const cards = Object.entries(cardsOf(state)).filter(([, card]) => kinds.includes(card.kind));
  return cards.map(([id]) => [id, cardName(id, state)]);
}

/** One typed Stronghold represents a whole set. */
export function strongholdSets(state: GuardiansState | null): SelectOptions {
  const typed = cardOptions(state, "stronghold").filter(([id]) => !(id in printed.cards));
  return [...Object.entries(printed.stronghold_sets), ...typed];
}

/** A space belongs to the side that it is on, until someone else takes it. */
export function controllerOf(state: GuardiansState, space: Space): Seat {
  return state.control[space] ?? printed.side_of[space];
}

export function stackOwnerAt(state: GuardiansState, space?: Space): Seat | undefined {
  return SEATS.find((seat) => space && playerOf(state, seat).stacks[space]);
}

export function upgradesOf(stronghold?: Schemas["GuardiansStronghold"]): string[] {
  const { upgrade, extra_upgrades = [] } = stronghold ?? {};
  return upgrade ? [upgrade, ...extra_upgrades] : extra_upgrades;
}

export function enemyOf(player: string): Seat {
  return player === "p1" ? "p2" : "p1";
}

/** The text of a button that makes this move on the board. */
export function moveLabel(move: GuardiansMove): string {
  return term("move", move.type, { ...move, path: "path" in move && move.path.join("–") });
}

/** Whether the move is legal, ignoring whose turn it is. */
export function isAllowed(offer: Offer): boolean {
  return offer.breaches.every((breach) => breach.code === "out_of_turn");
}

export const {
  useGame: useGuardians,
  playerOf,
  offersOf,
} = gameHelpers<GuardiansState, GuardiansMove>();

/** Both players' offers of one type. */
export function useBothOffers<T extends GuardiansMove["type"]>(type: T) {
  const filter = { types: [type] };
  return offersOf([...useOffers("p1", filter), ...useOffers("p2", filter)], type);
}
