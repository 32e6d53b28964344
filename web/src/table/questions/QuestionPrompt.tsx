import type { Choice } from "../../api/types";
import { Row } from "../../ui/controls";
import { useFormState } from "../../ui/forms/useFormState";
import { Marker } from "../../ui/players/Marker";
import { ScrollToTop } from "../../ui/ScrollToTop";
import { t } from "../../words";
import type { QuestionProps } from "../model/gameUi";
import { useTable } from "../session/context";
import { QuestionList } from "./QuestionList";

interface ChoiceFields {
  subject?: string;
  /** The player who chooses, if not the moving player. */
  by?: string | null;
}

/** Asks a question. A printed value that was typed for an abandoned move is offered again. */
export function QuestionPrompt({ question, state, onAnswer }: QuestionProps) {
  const { session } = useTable();
  const Answers = session.ui.questions?.[question.code] ?? QuestionList;
  const { subject = "", by } = (question.answers[0]?.choice ?? {}) as ChoiceFields;
  const [given, saveGiven] = useFormState<Choice | undefined>(`answer.${subject}`, undefined);
  const previous = question.answers.find(
    ({ choice, range }) => !range && JSON.stringify(choice) === JSON.stringify(given),
  );
  const answer = (choice: Choice) => {
    if (subject.startsWith("box.")) saveGiven(choice);
    onAnswer(choice);
  };
  return (
    <>
      <ScrollToTop trigger={`${question.message} ${by}`} />
      {by && (
        <p class="caution">
          <Marker player={by} />
          <b>{t("chosen_by", { name: session.nameOf(by) })}</b>
        </p>
      )}
      <h3>{question.message}</h3>
      {previous && (
        <Row
          dim={previous.breaches.length > 0}
          note={t("as_before")}
          onClick={() => answer(previous.choice)}
        >
          {previous.label}
        </Row>
      )}
      <Answers question={question} state={state} given={given} onAnswer={answer} />
    </>
  );
}
