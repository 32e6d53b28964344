import type { Schemas } from "../../../../api/types";
import { hasTerm, term } from "../../../../words";
import { capitalised } from "../../../../words/fill";
import { spoken } from "../../cards/cardText";
import { type MarsState, printed } from "../../model";
import { t } from "../words";

export type Turmoil = NonNullable<MarsState["turmoil"]>;
export type PartyId = Turmoil["ruling_party"];
export type GlobalEvent = (typeof printed.global_events)[number];

export const NEUTRAL = "neutral";
export const PLACES = ["current", "coming", "distant"] as const;
/** What the source of an event's changes begins with, since some events share an id with a card. */
export const FROM_EVENT = "event_";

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

export function sentence(phrase: Schemas["Phrase"] | undefined): string {
  return phrase ? capitalised(spoken(phrase)) : "";
}

export function partyFacts(id: PartyId) {
  return printed.parties.find((party) => party.id === id);
}
