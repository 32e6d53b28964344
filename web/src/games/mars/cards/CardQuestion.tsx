import type { Answer, Choice } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import { Row } from "../../../ui/controls";
import { t } from "../../../words";
import { type Card, type Face, printed } from "../model";
import { useReviewedAnswer } from "../turn/useReviewedAnswer";
import { CardRow } from "./CardRow";
import { CardFinder } from "./CardSearch";
import type { Kinds } from "./unlistedCards";

const cardOf = ({ choice }: Answer) =>
  "card" in choice ? String(choice.card) : "corporation" in choice ? choice.corporation : "";

/** Asks for a card that another card lets the player play. */
export function CardQuestion({ question, onAnswer }: QuestionProps) {
  const review = useReviewedAnswer(onAnswer);
  const answers = new Map(question.answers.map((answer) => [cardOf(answer), answer]));
  const cards = [...printed.cards.values()].filter((card) => answers.has(card.id));
  const noCard = answers.get("");

  const pick = (card: Card) => review((answers.get(card.id) as Answer).choice);
  const unlistedKinds: Record<string, Kinds> = {
    play_card: printed.project_kinds,
    play_prelude: ["prelude"],
    play_corporation: ["corporation"],
  };
  const kinds = unlistedKinds[question.code];
  const pickUnlisted = async (face: Face) => {
    await review({ kind: "play_unknown", face } as Choice);
    return true;
  };

  return (
    <CardFinder cards={cards} onPick={pick} unlisted={kinds && { kinds, onPick: pickUnlisted }}>
      {(shown) => (
        <>
          {shown.map((card) => (
            <CardRow
              key={card.id}
              card={card}
              breach={answers.get(card.id)?.breaches.length ? t("against_the_rules") : undefined}
              onClick={() => pick(card)}
            />
          ))}
          {noCard && <Row onClick={() => onAnswer(noCard.choice)}>{noCard.label}</Row>}
        </>
      )}
    </CardFinder>
  );
}
