import { Sheet } from "../../../ui/Sheet";
import { CardFace } from "../cards/CardFace";
import { type Card, titleOf } from "../model";

/** A card to read, with nothing to enter. */
export function CardSheet({ card, onClose }: { card: Card; onClose: () => void }) {
  return (
    <Sheet title={titleOf(card)} onClose={onClose}>
      <CardFace card={card} isNamed />
    </Sheet>
  );
}
