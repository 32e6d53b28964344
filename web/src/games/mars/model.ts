import { signal } from "@preact/signals";
import { newId } from "../../api/client";
import type { Offer, Schemas } from "../../api/types";
import { getOwn } from "../../records";
import { gameHelpers } from "../../table/session/gameHelpers";
import { hasTerm, term } from "../../words";
import { t } from "./words";

export type MarsState = Schemas["MarsState"];
export type MarsMove = Schemas["MarsMove"];
export type Player = Schemas["MarsPlayer"];
export type Card = Schemas["MarsListedCard"];
export type Face = Schemas["MarsFaceInput"];
export type Space = Schemas["MarsSpace"];
export type Tile = Schemas["MarsTile"];
export type Board = Schemas["MarsListedBoard"];

type Catalogue = Schemas["MarsCatalogue"];
export type Resource = Catalogue["resources"][number];
export type Currency = Catalogue["currencies"][number];
export type Tag = Catalogue["tags"][number];

/** The printed facts of every expansion, from the API. */
export const printed = {} as Omit<Catalogue, "cards"> & { cards: Map<string, Card> };

export function setCatalogue(catalogue: Catalogue): void {
  const cards = new Map(catalogue.cards.map((card) => [card.id, card]));
  Object.assign(printed, catalogue, { cards });
}

export function boardOf({ board }: Pick<MarsState, "board">): Board {
  return printed.boards[board] as Board;
}

export function isSolo({ players }: MarsState): boolean {
  return Object.keys(players).length === 1;
}

/** A listed card, or the face of one of this player's unlisted cards. */
export function findCard(id: string, player: Player): Card | Face | null | undefined {
  return printed.cards.get(id) ?? player.cards[id]?.face;
}

export function titleOf(card: Card | Face): string {
  return "id" in card && hasTerm("card_name", card.id) ? term("card_name", card.id) : card.name;
}

const UNLISTED_CARD_PREFIX = "unknown_";

export const newUnlistedId = () => UNLISTED_CARD_PREFIX + newId();

/** A translated name includes the printed number. An unlisted card's name comes from the state. */
export function cardName(id: string, state?: MarsState | null): string {
  const card = printed.cards.get(id);
  if (card) {
    const title = titleOf(card);
    return card.number && title !== card.name ? `${title} #${card.number}` : title;
  }
  const players = Object.values(state?.players ?? {});
  const face =
    players.map(({ cards }) => getOwn(cards, id)).find(Boolean)?.face ??
    getOwn(state?.box.cards, id);
  return face?.name ?? (id.startsWith(UNLISTED_CARD_PREFIX) ? t("unlisted_card") : id);
}

/** `cards` has any second corporation, and also the first if it holds resources. */
export function corporationsOf({ corporation, cards }: Player): string[] {
  const others = Object.keys(cards).filter((id) => printed.cards.get(id)?.kind === "corporation");
  return [...new Set(corporation ? [corporation, ...others] : others)];
}

/** The cards that a move plays through its choices. */
export function cardsInChoices({ choices = [] }: MarsMove): string[] {
  return choices.flatMap((choice) => {
    if ("corporation" in choice) return [choice.corporation];
    const isPlayed = choice.kind.startsWith("play_") || choice.kind === "copy_prelude";
    return isPlayed && "card" in choice && choice.card ? [choice.card] : [];
  });
}

export function tileName(kind: string): string {
  return hasTerm("tile", kind) ? term("tile", kind) : cardName(kind);
}

export type Units = Partial<Record<Currency, number>>;

interface Price {
  cost: number;
  rates: Units;
  held: Units;
  payment: Units;
}

export function priceOf(offer: Pick<Offer, "workings">): Price | undefined {
  return offer.workings.find((working) => working.code === "price")?.facts as Price | undefined;
}

export function feeOf({ workings }: Pick<Offer, "workings">): number {
  return workings.reduce((sum, { code, facts }) => sum + Number(code === "fee" && facts.amount), 0);
}

/** The resources that can pay instead of M€. */
export function otherCurrencies(): Currency[] {
  return printed.currencies.filter((id) => id !== "megacredits");
}

/** Helion's switch. Asking at every payment would cost that player a tap on most moves. */
export const payingWithHeat = signal(false);

/** Applies Helion's switch to a move that has a price. */
function withHeatOption(move: MarsMove): MarsMove {
  return payingWithHeat.value ? ({ ...move, heat_first: true } as MarsMove) : move;
}

const typed = gameHelpers<MarsState, MarsMove>();
export const { offersOf } = typed;

export function useMars() {
  const game = typed.useGame();
  const enterPaid: typeof game.enter = (move, how) => game.enter(withHeatOption(move), how);
  const hasChoiceOfPayment = (offer: Offer) => {
    const price = priceOf(offer);
    // The offer may be outdated, so prefer the current stock.
    const held: Units = { ...price?.held, ...game.state.players[offer.move.player ?? ""]?.stock };
    return otherCurrencies().some(
      (id) => price?.rates[id] && held[id] && (id !== "heat" || payingWithHeat.value),
    );
  };
  return {
    ...game,
    enterPaid,
    hasChoiceOfPayment,
    reviewPaid: (move: MarsMove) => enterPaid(move, { review: true }),
    setValue: (key: string, value: unknown) => game.writer.adjust([{ op: "set", key, value }]),
    removeValue: (key: string) => game.writer.adjust([{ op: "remove", key }]),

    /** Enters an offered move at once, or opens it for review if there is a choice of payment. */
    enterOffer(offer: Offer) {
      const {
        payment: _,
        choices: __,
        ...bareMove
      } = offer.move as MarsMove & { payment?: unknown };
      const enter = "payment" in offer.move ? enterPaid : game.enter;
      return enter(bareMove as MarsMove, { review: hasChoiceOfPayment(offer) });
    },
  };
}

/** Why an offer is illegal, ignoring obvious reasons such as whose turn it is. */
export function breachOf(offer: Offer | undefined): string | undefined {
  const obvious = ["out_of_turn", "already_passed", "first_action_owed"];
  return offer?.breaches.find((breach) => !obvious.includes(breach.code))?.message;
}
