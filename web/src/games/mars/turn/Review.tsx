import type { ReviewProps } from "../../../table/model/gameUi";
import { CardFace } from "../cards/CardFace";
import { cardsInChoices, type MarsMove, printed } from "../model";
import { Payment } from "./Payment";

/** The card, to compare with the real one, and its payment. */
export function Review(props: ReviewProps) {
  const move = props.check.move as MarsMove;
  const chosenCard = cardsInChoices(move).at(-1);
  const card = printed.cards.get(chosenCard ?? ("card" in move ? move.card : ""));
  const unlisted = move.choices?.findLast((choice) => "face" in choice)?.face;
  const face = unlisted ?? ("face" in move ? move.face : undefined);
  return (
    <>
      {card && <CardFace card={card} isNamed={!chosenCard} />}
      {face && <CardFace card={face} isNamed={!unlisted} />}
      <Payment {...props} />
    </>
  );
}
