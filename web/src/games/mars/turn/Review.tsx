import type { ReviewProps } from "../../../table/model/gameUi";
import { CardNumber, CardText } from "../cards/CardRow";
import { FaceText } from "../cards/Unlisted";
import { type MarsMove, playedThrough, printed, titleOf } from "../model";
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
      {card && through && (
        <h3>
          <CardNumber card={card} /> {titleOf(card)}
        </h3>
      )}
      {card && <CardText card={card} />}
      {unlisted && <h3>{unlisted.name}</h3>}
      {face && <FaceText face={face} />}
      <Payment {...props} />
    </>
  );
}
