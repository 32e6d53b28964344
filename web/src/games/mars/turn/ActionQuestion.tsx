import type { Choice, Schemas } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import { QuestionList } from "../../../table/questions/QuestionList";
import { useTable } from "../../../table/session/context";
import { type MarsState, printed, type Resource } from "../model";
import { useReviewedAnswer } from "./useReviewedAnswer";

/** Where a card's text says that metal may help to pay, by the kind of choice that leads there. */
const WITH_METAL: Record<string, string> = {
  option: "charge_with_metal",
  card_action: "action_with_metal",
};

function metalsIn(fact: unknown, sought?: string): Resource[] {
  if (!fact || typeof fact !== "object") return [];
  const { code, facts } = fact as Partial<Schemas["Phrase"]>;
  if (code && code === sought) return [facts?.resource as Resource];
  return Object.values(fact).flatMap((each) => metalsIn(each, sought));
}

/** An option, or an action to repeat. If metal may pay for it, the payment is shown before it counts. */
export function ActionQuestion(props: QuestionProps) {
  const { drafts } = useTable();
  const review = useReviewedAnswer(props.onAnswer);
  const answer = (choice: Choice) => {
    const stock = (props.state as MarsState).players[drafts.open.value?.move.player ?? ""]?.stock;
    const card = printed.cards.get(("card" in choice && String(choice.card)) || "");
    const metals = metalsIn(card?.gist, WITH_METAL[choice.kind]);
    return metals.some((metal) => stock?.[metal]) ? review(choice) : props.onAnswer(choice);
  };
  return <QuestionList {...props} onAnswer={answer} />;
}
