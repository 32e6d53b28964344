import type { Answer, Choice } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import { Button, Collapsible } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { GameIcon } from "../icons";
import { t } from "../words";

/** The fields that decide an answer's section and icon. */
interface AnswerFields {
  player?: string;
  vehicle?: string;
  piece?: string;
  destroyed?: string[];
  spared?: string[];
}

interface Props {
  answers: Answer[];
  onAnswer: (choice: Choice) => void;
  layout?: string;
}

export function AnswerGrid({ answers, onAnswer, layout = "pairs clash-answers" }: Props) {
  if (answers.length === 0) return null;
  return (
    <div class={layout}>
      {answers.map(({ choice, label, breaches }) => {
        const { player, vehicle, piece, destroyed, spared } = choice as AnswerFields;
        const icon = vehicle ?? piece ?? destroyed?.at(-1) ?? spared?.[0];
        return (
          <Button
            key={JSON.stringify(choice)}
            dim={breaches.length > 0}
            onClick={() => onAnswer(choice)}
          >
            {icon ? <GameIcon of={icon} /> : player && <Marker player={player} />}
            {label}
          </Button>
        );
      })}
    </div>
  );
}

function sectionOf({ choice, breaches }: Answer) {
  const { player, destroyed } = choice as AnswerFields;
  if (breaches.length > 0) return "something_else";
  return player && destroyed?.length ? "kaiju_and_piece" : null;
}

/** Rare and illegal answers are in collapsed sections. */
export function PiecePicker({ question, onAnswer }: QuestionProps) {
  const answersIn = (section: string | null) =>
    question.answers.filter((answer) => sectionOf(answer) === section);
  // With only one usual answer, the player probably wants another.
  const isOpen = answersIn(null).length === 1;
  return (
    <>
      <AnswerGrid answers={answersIn(null)} onAnswer={onAnswer} />
      {(["kaiju_and_piece", "something_else"] as const).map(
        (section) =>
          answersIn(section).length > 0 && (
            <Collapsible key={section} open={isOpen} title={t(section)}>
              <AnswerGrid answers={answersIn(section)} onAnswer={onAnswer} />
            </Collapsible>
          ),
      )}
    </>
  );
}
