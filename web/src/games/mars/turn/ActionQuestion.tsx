import type { Choice, Move, Schemas } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import { checkOf } from "../../../table/outbox/writes";
import { QuestionList } from "../../../table/questions/QuestionList";
import { useTable } from "../../../table/session/context";
import { type MarsState, printed, type Resource } from "../model";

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
  const { session, drafts } = useTable();
  const answer = (choice: Choice) => {
    const draft = drafts.open.value;
    const stock = (props.state as MarsState).players[draft?.move.player ?? ""]?.stock;
    const card = printed.cards.get(("card" in choice && String(choice.card)) || "");
    if (!draft || !metalsIn(card?.gist, WITH_METAL[choice.kind]).some((metal) => stock?.[metal])) {
      return props.onAnswer(choice);
    }
    const choices = [...(checkOf(draft)?.move.choices ?? []), choice];
    return session.dispatch("edit", draft.id, { ...draft.move, choices } as Move);
  };
  return <QuestionList {...props} onAnswer={answer} />;
}
