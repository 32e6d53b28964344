import { mergeBoxes } from "../../../table/box/boxEdits";
import { boxes, editBox } from "../../../table/box/savedBoxes";
import type { Card, Cards } from "../model";

/** The group's typed cards merged with the private ones. The newest edit wins. */
export function cardsOnPhone(): Cards {
  const { guardians = {}, guardians_private = {} } = boxes.value;
  return (mergeBoxes(guardians, guardians_private).cards ?? {}) as Cards;
}

/** The group's box is sent to the next table, so secret cards are stored apart from it. */
export function savePrivately(id: string, card: Card): void {
  editBox("guardians_private", { cards: { [id]: card } });
}

export function removeFromPhone(id: string): void {
  editBox("guardians", { cards: { [id]: null } });
  editBox("guardians_private", { cards: { [id]: null } });
}
