import type { Choice } from "../../api/types";
import { Row } from "../../ui/fields";
import { Leads } from "../../ui/Leads";
import { useTyped } from "../../ui/useTyped";
import { t } from "../../words";
import type { QuestionProps } from "../model/gameUi";
import { useTable } from "../session/context";
import { QuestionList } from "./QuestionList";

/** What was read off a card or tile is offered again if its move came to nothing. */
export function Asking({ question, state, onAnswer }: QuestionProps) {
  const Ask = useTable().session.ui.questions?.[question.code] ?? QuestionList;
  const { subject = "" } = (question.answers[0]?.choice ?? {}) as { subject?: string };
  const [given, keep] = useTyped<Choice | undefined>(`answer.${subject}`, undefined);
  const again = question.answers.find(
    ({ choice, range }) => !range && JSON.stringify(choice) === JSON.stringify(given),
  );
  const answer = (choice: Choice) => {
    if (subject.startsWith("box.")) keep(choice);
    onAnswer(choice);
  };
  return (
    <>
      <Leads what={question.message} />
      <h3>{question.message}</h3>
      {again && (
        <Row
          dim={again.breaches.length > 0}
          note={t("as_before")}
          onClick={() => answer(again.choice)}
        >
          {again.label}
        </Row>
      )}
      <Ask question={question} state={state} given={given} onAnswer={answer} />
    </>
  );
}
