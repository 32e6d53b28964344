import { merged } from "../../../table/box/datedBox";
import { boxes, editBox } from "../../../table/box/keptBoxes";
import type { Card, Cards } from "../model";

/** The newest values of the group's cards, and of those that were typed in private. */
export function cardsOnPhone(): Cards {
  const { guardians = {}, guardians_private = {} } = boxes.value;
  return (merged(guardians, guardians_private).cards ?? {}) as Cards;
}

/** The group's box goes to the next table, so a card joins it only once a table has had it. */
export function keepPrivately(id: string, card: Card): void {
  editBox("guardians_private", { cards: { [id]: card } });
}

export function removeFromPhone(id: string): void {
  editBox("guardians", { cards: { [id]: null } });
  editBox("guardians_private", { cards: { [id]: null } });
}
