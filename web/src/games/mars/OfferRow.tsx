import type { Offer } from "../../api/types";
import { Row } from "../../ui/fields";
import { describeMove } from "./describe";
import { type MarsMove, priceOf, useMars, whyNot } from "./model";

export function OfferRow({ offer, onTake }: { offer: Offer; onTake?: () => void }) {
  const { state, take } = useMars();
  const price = priceOf(offer);
  const closed = whyNot(offer);
  const pick = () => {
    onTake?.();
    take(offer);
  };
  return (
    <Row
      dim={Boolean(closed)}
      note={closed}
      end={price && <span class="price">{price.cost}</span>}
      onClick={pick}
    >
      {describeMove(offer.move as MarsMove, state, { bare: true })}
    </Row>
  );
}
