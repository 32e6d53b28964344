import { useState } from "preact/hooks";
import type { Answer, Choice } from "../../api/types";
import { Button, NumberButtons, Row, range } from "../../ui/controls";
import { IconButton } from "../../ui/Icon";
import { Marker } from "../../ui/players/Marker";
import { t } from "../../words";
import type { QuestionProps } from "../model/gameUi";
import "./questions.css";

const MAX_BUTTONS = 30;

/** The default list of answers. Illegal ones come last, since a player may have played one. */
export function QuestionList({ question, onAnswer }: QuestionProps) {
  const [only, another] = question.answers;
  if (only?.range && !another && only.range.most - only.range.least < MAX_BUTTONS) {
    const { field, least, most } = only.range;
    const pick = (number: number) => onAnswer({ ...only.choice, [field]: number });
    return <NumberButtons label={only.label} counts={range(least, most)} onPick={pick} />;
  }
  if (question.answers.every(({ label, range }) => /^-?\d+$/.test(label) && !range)) {
    return (
      <div class="counts">
        {question.answers.map(({ label, choice, breaches }) => (
          <Button key={label} dim={breaches.length > 0} onClick={() => onAnswer(choice)}>
            {label}
          </Button>
        ))}
      </div>
    );
  }
  const answers = question.answers.toSorted((a, b) => a.breaches.length - b.breaches.length);
  return answers.map((answer) => (
    <AnswerRow key={JSON.stringify(answer.choice)} answer={answer} onAnswer={onAnswer} />
  ));
}

function AnswerRow({ answer, onAnswer }: { answer: Answer; onAnswer: (choice: Choice) => void }) {
  const { label, range: span, target, breaches } = answer;
  const [choice, setChoice] = useState<Record<string, unknown>>(answer.choice);
  const number = span ? Number(choice[span.field]) : undefined;
  const shift = (by: number) => span && setChoice({ ...choice, [span.field]: Number(number) + by });
  const amount = number ?? (choice.player ? choice.amount : undefined);
  const after = target?.after[span ? Number(number) - span.least : 0];
  const shown = target ? `${target.before} → ${after}`.replaceAll("-", "−") : amount;
  return (
    <div class="inline">
      <Row
        dim={breaches.length > 0}
        lead={typeof choice.player === "string" && <Marker player={choice.player} />}
        note={breaches.length > 0 && t("against_the_rules")}
        end={shown !== undefined && <b class="answer-figure">{String(shown)}</b>}
        onClick={() => onAnswer(choice as Choice)}
      >
        {label}
      </Row>
      {span && (
        <>
          <IconButton
            icon="minus"
            label={t("less", { label })}
            disabled={number === span.least}
            onClick={() => shift(-1)}
          />
          <IconButton
            icon="plus"
            label={t("more", { label })}
            disabled={number === span.most}
            onClick={() => shift(1)}
          />
        </>
      )}
    </div>
  );
}
