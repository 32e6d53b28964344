import type { Choice } from "../../api/types";
import { Row } from "../../ui/fields";
import { Leads } from "../../ui/Leads";
import { Marker } from "../../ui/Marker";
import { useTyped } from "../../ui/useTyped";
import { t } from "../../words";
import type { QuestionProps } from "../model/gameUi";
import { useTable } from "../session/context";
import { QuestionList } from "./QuestionList";

interface About {
  subject?: string;
  /** Whose choice it is, if it is not the mover's. */
  by?: string | null;
}

/** What was read off a card or tile is offered again if its move came to nothing. */
export function Asking({ question, state, onAnswer }: QuestionProps) {
  const { session } = useTable();
  const Ask = session.ui.questions?.[question.code] ?? QuestionList;
  const { subject = "", by } = (question.answers[0]?.choice ?? {}) as About;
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
      <Leads what={`${question.message} ${by}`} />
      {by && (
        <p class="caution">
          <Marker player={by} />
          <b>{t("chosen_by", { name: session.nameOf(by) })}</b>
        </p>
      )}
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
