import type { ReviewProps } from "../../../table/model/gameUi";
import { CardFace } from "../cards/CardFace";
import { type MarsMove, playedThrough, printed } from "../model";
import { Payment } from "./Payment";

/** The card, to hold against the one on the table, and how it is paid for. */
export function Review(props: ReviewProps) {
  const move = props.check.move as MarsMove;
  const through = playedThrough(move).at(-1);
  const card = printed.cards.get(through ?? ("card" in move ? move.card : ""));
  const unlisted = move.choices?.findLast((each) => "face" in each)?.face;
  const face = unlisted ?? ("face" in move ? move.face : undefined);
  return (
    <>
      {card && <CardFace card={card} isNamed={!through} />}
      {face && <CardFace card={face} isNamed={!unlisted} />}
      <Payment {...props} />
    </>
  );
}
