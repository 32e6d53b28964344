import { useState } from "preact/hooks";
import type { Answer, Choice } from "../api/types";
import type { QuestionProps } from "../games/game";
import { Row } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { Marker } from "../ui/Marker";
import { t } from "../words";

/** Asks any game's question. Illegal answers come last, since the table may have played one. */
export function QuestionList({ question, onAnswer }: QuestionProps) {
  const answers = question.answers.toSorted((a, b) => a.breaches.length - b.breaches.length);
  return (
    <>
      {answers.map((answer) => (
        <AnswerRow key={JSON.stringify(answer.choice)} answer={answer} onAnswer={onAnswer} />
      ))}
    </>
  );
}

function AnswerRow({ answer, onAnswer }: { answer: Answer; onAnswer: (choice: Choice) => void }) {
  const { label, range, breaches } = answer;
  const [choice, setChoice] = useState<Record<string, unknown>>(answer.choice);
  const number = range ? Number(choice[range.field]) : undefined;
  const shift = (by: number) =>
    range && setChoice({ ...choice, [range.field]: Number(number) + by });
  const shown = number ?? (choice.player ? choice.amount : undefined);
  return (
    <div class="inline">
      <Row
        dim={breaches.length > 0}
        lead={typeof choice.player === "string" && <Marker player={choice.player} />}
        note={breaches.length > 0 && t("against_the_rules")}
        end={shown !== undefined && <b>{String(shown)}</b>}
        onClick={() => onAnswer(choice as Choice)}
      >
        {label}
      </Row>
      {range && (
        <>
          <IconButton
            icon="minus"
            label={t("less", { label })}
            disabled={number === range.least}
            onClick={() => shift(-1)}
          />
          <IconButton
            icon="plus"
            label={t("more", { label })}
            disabled={number === range.most}
            onClick={() => shift(1)}
          />
        </>
      )}
    </div>
  );
}
