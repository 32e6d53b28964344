import { boxes, editBox } from "../../../table/box/keptBoxes";
import type { Card, Cards } from "../model";

/** The phone's box has the newest values, and also cards that were typed in private or undone. */
export function cardsOnPhone(): Cards {
  return (boxes.value.guardians?.cards ?? {}) as Cards;
}

/** Null takes the card out. */
export function putOnPhone(id: string, card: Card | null): void {
  editBox("guardians", { cards: { [id]: card } });
}
