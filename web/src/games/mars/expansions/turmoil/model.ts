import type { Schemas } from "../../../../api/types";
import { hasTerm, term } from "../../../../words";
import { capitalised } from "../../../../words/fill";
import { formatPhrase } from "../../cards/phraseText";
import { type MarsState, printed } from "../../model";
import { t } from "../words";

export type Turmoil = NonNullable<MarsState["turmoil"]>;
export type PartyId = Turmoil["ruling_party"];
export type GlobalEvent = (typeof printed.global_events)[number];

export const NEUTRAL = "neutral";
export const PLACES = ["current", "coming", "distant"] as const;
export type Place = (typeof PLACES)[number];
/** The prefix of an event's source id, since some events share an id with a card. */
export const EVENT_PREFIX = "event_";

export function turmoilOf(state: MarsState): Turmoil {
  return state.turmoil as Turmoil;
}

export function partyName(id: string): string {
  return term("party", id);
}

export function eventName(id: string): string {
  return term("event", id);
}

export function sourceName(source: string): string | undefined {
  if (source === "chairman") return t("chairman");
  return hasTerm("party", source) ? partyName(source) : undefined;
}

export function ownerName(owner: string, state: MarsState): string {
  return state.players[owner]?.name ?? t("neutral");
}

export function formatSentence(phrase: Schemas["Phrase"] | undefined): string {
  return phrase ? capitalised(formatPhrase(phrase)) : "";
}

export function partyFacts(id: PartyId) {
  return printed.parties.find((party) => party.id === id);
}
