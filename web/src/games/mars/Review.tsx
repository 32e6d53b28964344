import type { ReviewProps } from "../game";
import { CardText } from "./CardRow";
import { type MarsMove, printed } from "./model";
import { Payment } from "./Payment";

/** The card, to hold against the one on the table, and how it is paid for. */
export function Review(props: ReviewProps) {
  const move = props.check.move as MarsMove;
  const card = "card" in move && printed.cards.get(move.card);
  return (
    <>
      {card && <CardText card={card} />}
      <Payment {...props} />
    </>
  );
}
