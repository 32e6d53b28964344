/** The rules' offers for the cards in a hand: their prices, and what blocks them. */

import type { Offer } from "../../../api/types";
import { useTableData } from "../../../table/session/context";
import { loadOffers } from "../../../table/session/offers";
import type { Session } from "../../../table/session/session";
import { term } from "../../../words";
import { tracksIn } from "../inPlay";
import {
  type Currency,
  feeOf,
  type MarsState,
  offersOf,
  priceOf,
  type Units,
  useMars,
} from "../model";
import { t } from "./words";

/** The API's limit for one request. */
export const MAX_CARDS = 20;

/** These are about the turn or the count of cards, and say nothing of the card. */
const NOT_ABOUT_THE_CARD = [
  "out_of_turn",
  "wrong_phase",
  "already_passed",
  "first_action_owed",
  "not_in_hand",
];
const SHORTFALLS = [
  "oxygen_too_low",
  "temperature_too_low",
  "oceans_too_low",
  "venus_too_low",
  "needs_tags",
  "needs_cities",
  "not_enough",
  "production_too_low",
] as const;

/** What keeps the card from being played, such as "2% more oxygen". */
export function listObstacles(offer: Offer | undefined): string[] {
  const breaches = offer?.breaches.filter(({ code }) => !NOT_ABOUT_THE_CARD.includes(code)) ?? [];
  return breaches.map(({ code, facts, message }) => {
    const shortfall = SHORTFALLS.find((each) => each === code);
    if (!shortfall) return message;
    return t(shortfall, {
      amount: Number(facts.needs) - Number(facts.has),
      resource: term("resource", String(facts.resource)),
      tag: term("tag", String(facts.tag)),
    });
  });
}

/** The sum of the payments for cards that are played in order, and what the player has now. */
export function totalOf(offers: Offer[]) {
  const [paid, held]: [Units, Units] = [{ megacredits: 0 }, {}];
  let cost = 0;
  for (const offer of offers) {
    const price = priceOf(offer);
    cost += (price?.cost ?? 0) + feeOf(offer);
    paid.megacredits = (paid.megacredits ?? 0) + feeOf(offer);
    for (const [currency, units] of Object.entries(price?.payment ?? {}) as [Currency, number][]) {
      paid[currency] = (paid[currency] ?? 0) + units;
      held[currency] ??= price?.held[currency];
    }
  }
  return { cost, paid, held };
}

/** The player has no money or discounts yet, so the printed prices are shown. */
export function isChoosingCorporation({ phase, players }: MarsState, player: string): boolean {
  return phase === "setup" && !players[player]?.corporation;
}

/** Off turn, a phone without the rules asks again only when this mat or a parameter changes. */
function useCardRequest<T>(
  player: string,
  cards: string[],
  load: (session: Session) => Promise<T>,
) {
  const { session, state } = useMars();
  const me = state.players[player];
  const levels = tracksIn(state).map(({ level }) => level);
  const reloadsEveryEntry = session.judgesLocally || state.active_player === player;
  const isWanted = cards.length > 0 && !isChoosingCorporation(state, player);
  return useTableData(
    async (table) => (isWanted ? load(table) : undefined),
    [player, cards.join(), isWanted],
    reloadsEveryEntry ? undefined : JSON.stringify([state.phase, me, levels]),
  ).value;
}

/** The verdict on playing each card now, by its id. */
export function useCardOffers(player: string, cards: string[]): Map<string, Offer> {
  const offers = useCardRequest(player, cards, async (session) => {
    const requests = [];
    for (let start = 0; start < cards.length; start += MAX_CARDS) {
      const some = cards.slice(start, start + MAX_CARDS);
      requests.push(loadOffers(session, player, { cards: some, types: ["play_card"] }));
    }
    return (await Promise.all(requests)).flat();
  });
  return new Map(offersOf(offers ?? [], "play_card").map((offer) => [offer.move.card, offer]));
}

/** The verdicts on playing these cards one after another. Undefined until they are known. */
export function useOffersInOrder(player: string, cards: string[]): Offer[] | undefined {
  const reply = useCardRequest(player, cards, (session) => {
    const before = session.past.value?.entry.revision;
    return session.get("/tables/{id}/options", { player, cards, before, in_order: true });
  });
  const offers = offersOf(reply?.offers ?? [], "play_card");
  return offers.map(({ move }) => move.card).join() === cards.join() ? offers : undefined;
}
