import type { Choice, Move } from "../../../api/types";
import { checkOf } from "../../../table/outbox/writes";
import { useTable } from "../../../table/session/context";

/** Like `onAnswer`, but the player reviews the move and its payment before it is entered. */
export function useReviewedAnswer(onAnswer: (choice: Choice) => void) {
  const { session, writer } = useTable();
  return (choice: Choice) => {
    const draft = writer.openDraft.value;
    if (!draft) return onAnswer(choice);
    const choices = [...(checkOf(draft)?.move.choices ?? []), choice];
    return session.dispatch("edit", draft.id, { ...draft.move, choices } as Move);
  };
}
