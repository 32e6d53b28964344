import type { Choice, Schemas } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import { QuestionList } from "../../../table/questions/QuestionList";
import { useTable } from "../../../table/session/context";
import { type MarsState, printed, type Resource } from "../model";
import { useReviewedAnswer } from "./useReviewedAnswer";

/** Maps a kind of choice to the code of its "metal can pay" phrase. */
const WITH_METAL: Record<string, string> = {
  option: "charge_with_metal",
  card_action: "action_with_metal",
};

function metalsIn(fact: unknown, wantedCode?: string): Resource[] {
  if (!fact || typeof fact !== "object") return [];
  const { code, facts } = fact as Partial<Schemas["Phrase"]>;
  if (code && code === wantedCode) return [facts?.resource as Resource];
  return Object.values(fact).flatMap((inner) => metalsIn(inner, wantedCode));
}

/** Asks which option to take or which action to repeat, and how to pay if metal can. */
export function OptionOrRepeatQuestion(props: QuestionProps) {
  const { writer } = useTable();
  const review = useReviewedAnswer(props.onAnswer);
  const answer = (choice: Choice) => {
    const stock = (props.state as MarsState).players[writer.openDraft.value?.move.player ?? ""]
      ?.stock;
    const card = printed.cards.get(("card" in choice && String(choice.card)) || "");
    const metals = metalsIn(card?.gist, WITH_METAL[choice.kind]);
    return metals.some((metal) => stock?.[metal]) ? review(choice) : props.onAnswer(choice);
  };
  return <QuestionList {...props} onAnswer={answer} />;
}
