import { useState } from "preact/hooks";
import type { QuestionProps } from "../../../table/model/gameUi";
import { QuestionList } from "../../../table/questions/QuestionList";
import { SearchInput } from "../../../ui/controls";
import { search } from "../../../ui/search";
import { t } from "../words";

/** The answers to a question that lists many cards or classes. */
export function SearchableAnswers(props: QuestionProps) {
  const [query, setQuery] = useState("");
  const all = props.question.answers;
  const answers = query.trim() ? search(all, query, ({ label }) => ({ names: [label] })) : all;
  return (
    <>
      <SearchInput
        label={t(props.question.code === "which_class" ? "class" : "card_name")}
        onText={setQuery}
      />
      <QuestionList {...props} question={{ ...props.question, answers }} />
    </>
  );
}
