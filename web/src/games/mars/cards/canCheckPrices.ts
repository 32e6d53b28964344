import type { Session } from "../../../table/session/session";

/** Offline, a phone without the rules has only a card's printed price, or its last known one. */
export function canCheckPrices(session: Session): boolean {
  return session.connected.value || session.judgesLocally;
}
