import type { QuestionProps } from "../games/game";
import { Leads } from "../ui/Leads";
import { useTable } from "./context";
import { QuestionList } from "./QuestionList";

export function Asking(props: QuestionProps) {
  const Ask = useTable().session.ui.questions?.[props.question.code] ?? QuestionList;
  return (
    <>
      <Leads what={props.question.message} />
      <h3>{props.question.message}</h3>
      <Ask {...props} />
    </>
  );
}
