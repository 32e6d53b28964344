import { signal } from "@preact/signals";
import type { Offer, Schemas } from "../../api/types";
import { typedFor } from "../../table/session/typedTable";
import { hasTerm, language, term } from "../../words";
import { m } from "./words";

export type MarsState = Schemas["MarsState"];
export type MarsMove = Schemas["MarsMove"];
export type Player = Schemas["MarsPlayer"];
export type Card = Schemas["MarsListedCard"];
export type Space = Schemas["MarsSpace"];
export type Tile = Schemas["MarsTile"];
export type Board = Schemas["MarsListedBoard"];

export const RESOURCES = ["megacredits", "steel", "titanium", "plants", "energy", "heat"] as const;
export type Resource = (typeof RESOURCES)[number];

export const TAGS = [
  "building",
  "space",
  "science",
  "power",
  "earth",
  "jovian",
  "plant",
  "microbe",
  "animal",
  "city",
  "wild",
] as const;
export const PROJECT_KINDS = ["automated", "active", "event"] as const;
export const TILE_KINDS: Tile["kind"][] = [
  "greenery",
  "city",
  "ocean",
  "capital",
  "commercial_district",
  "ecological_zone",
  "industrial_center",
  "lava_flows",
  "mining_area",
  "mining_rights",
  "mohole_area",
  "natural_preserve",
  "nuclear_zone",
  "restricted_area",
  "special",
];

/** The printed facts, as the server lists them. */
export const printed = {
  cards: new Map<string, Card>(),
  boards: {} as Record<string, Board>,
  soloGenerations: {} as Record<string, number>,
};

export function learn(catalogue: Schemas["MarsCatalogue"]): void {
  printed.cards = new Map(catalogue.cards.map((card) => [card.id, card]));
  printed.boards = catalogue.boards;
  // A copy that the phone kept from an earlier version lacks these.
  printed.soloGenerations = catalogue.solo_generations ?? {};
}

export function cardsOfKind(...kinds: Card["kind"][]): Card[] {
  return [...printed.cards.values()].filter((card) => kinds.includes(card.kind));
}

export function boardOf({ board }: Pick<MarsState, "board">): Board {
  return printed.boards[board] as Board;
}

export function titleOf(card: Card): string {
  return (language.value === "ja" && card.japanese_name) || card.name;
}

export const UNKNOWN = "unknown_";

/** Our translation has the printed number with it. An unknown card has a name while in play. */
export function cardName(id: string, state?: MarsState | null): string {
  const card = printed.cards.get(id);
  if (card) {
    const title = titleOf(card);
    return card.number && title !== card.name ? `${title} #${card.number}` : title;
  }
  const players = Object.values(state?.players ?? {});
  const face = players.find((player) => id in player.cards)?.cards[id]?.face;
  return face?.name ?? (id.startsWith(UNKNOWN) ? m("unlisted_card") : id);
}

/** The cards that a move plays by way of its own. */
export function playedThrough({ choices = [] }: MarsMove): string[] {
  return choices.flatMap((choice) =>
    choice.kind === "play_card" || choice.kind === "play_prelude" ? [choice.card] : [],
  );
}

export function tileName(kind: string): string {
  return hasTerm("tile", kind) ? term("tile", kind) : cardName(kind);
}

/** The cards that could still be played or chosen in this game. */
export function unplayed(state: MarsState): Card[] {
  const players = Object.values(state.players);
  const taken = new Set(players.flatMap((each) => [each.corporation, ...Object.keys(each.cards)]));
  return [...printed.cards.values()].filter((card) => card.for_beginners || !taken.has(card.id));
}

export type Currency = Resource | "microbes";
export type Units = Partial<Record<Currency, number>>;

export interface Price {
  printed: number;
  cost: number;
  rates: Units;
  /** An entry from an earlier version has neither of these. */
  held?: Units;
  payment?: Units;
}

export function priceOf(offer: Pick<Offer, "workings">): Price | undefined {
  return offer.workings.find((working) => working.code === "price")?.facts as Price | undefined;
}

/** Helion's switch. Asking at every payment would cost that player a tap on most moves. */
export const payingWithHeat = signal(false);

/** For a move that has a price. */
export function paid(move: MarsMove): MarsMove {
  return payingWithHeat.value ? ({ ...move, heat_first: true } as MarsMove) : move;
}

const typed = typedFor<MarsState, MarsMove>();
export const { offersOf } = typed;

export function useMars() {
  const game = typed.useGame();
  return {
    ...game,

    /** An offered move goes straight in, unless there is a payment to settle. */
    take(offer: Offer) {
      const { payment: _, choices: __, ...bare } = offer.move as MarsMove & { payment?: unknown };
      const stock = game.state.players[bare.player ?? ""]?.stock;
      const price = priceOf(offer);
      const usable = (each: Resource) => (price?.rates[each] && stock?.[each]) || 0;
      const goods =
        usable("steel") + usable("titanium") + (payingWithHeat.value ? usable("heat") : 0);
      const move = bare as MarsMove;
      return game.enter("payment" in offer.move ? paid(move) : move, { review: goods > 0 });
    },
  };
}

/** Why an offer is closed. Whose turn it is goes without saying. */
export function whyNot(offer: Offer | undefined): string | undefined {
  const everyday = ["out_of_turn", "already_passed", "first_action_owed"];
  return offer?.breaches.find((breach) => !everyday.includes(breach.code))?.message;
}
