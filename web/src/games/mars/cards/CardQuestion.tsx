import type { Answer, Move } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import { useTable } from "../../../table/session/context";
import { Row } from "../../../ui/fields";
import { t } from "../../../words";
import { type Card, printed } from "../model";
import { CardRow } from "./CardRow";
import { CardFinder } from "./CardSearch";

const cardOf = ({ choice }: Answer) => ("card" in choice ? String(choice.card) : "");

/** A card that is played through another. It is shown with its price before it counts. */
export function CardQuestion({ question, onAnswer }: QuestionProps) {
  const { drafts } = useTable();
  const answers = new Map(question.answers.map((answer) => [cardOf(answer), answer]));
  const cards = [...printed.cards.values()].filter((card) => answers.has(card.id));
  const none = answers.get("");

  const pick = (card: Card) => {
    const { choice } = answers.get(card.id) as Answer;
    const draft = drafts.open.value;
    if (!draft) return onAnswer(choice);
    const choices = [...(draft.check?.move.choices ?? []), choice];
    return drafts.edit(draft, { ...draft.move, choices } as Move);
  };

  return (
    <CardFinder cards={cards} onPick={pick}>
      {(shown) => (
        <>
          {shown.map((card) => (
            <CardRow
              key={card.id}
              card={card}
              closed={answers.get(card.id)?.breaches.length ? t("against_the_rules") : undefined}
              onClick={() => pick(card)}
            />
          ))}
          {none && <Row onClick={() => onAnswer(none.choice)}>{none.label}</Row>}
        </>
      )}
    </CardFinder>
  );
}
