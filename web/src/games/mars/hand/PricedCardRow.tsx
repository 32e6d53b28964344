import type { Offer } from "../../../api/types";
import { CardRow } from "../cards/CardRow";
import { type Card, priceOf } from "../model";
import { listObstacles } from "./cardOffers";

/** A card with its price now and what it lacks. Without an offer, it has the printed price. */
export function PricedCardRow(props: { card: Card; offer?: Offer; onClick: () => void }) {
  const { card, offer, onClick } = props;
  const cost = (offer && priceOf(offer)?.cost) ?? card.cost;
  return (
    <CardRow
      card={card}
      breach={listObstacles(offer).join(" · ")}
      cost={cost || offer ? cost : undefined}
      onClick={onClick}
    />
  );
}
