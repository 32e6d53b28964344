import type { Check } from "../api/types";
import type { QuestionProps } from "../games/game";
import { Remedies } from "../recovery/Remedies";
import { Sheet } from "../ui/Sheet";
import { t } from "../words";
import { Breaches } from "./Breaches";
import { ChangeList } from "./ChangeList";
import { foreseen } from "./changes";
import { useTable } from "./context";
import { describeEntry } from "./describe";
import type { Draft } from "./drafts";
import { QuestionList } from "./QuestionList";
import { Workings } from "./Workings";

/** Whatever stands between a move and the log: a breach, a question, or the player's yes. */
export function DraftSheet({ draft }: { draft: Draft }) {
  const { session, drafts } = useTable();
  return (
    <Sheet
      title={describeEntry(session, draft)}
      onClose={() => drafts.close(draft)}
      onBack={draft.previous && (() => drafts.back(draft))}
    >
      {draft.waited && <small>{t("waited_note")}</small>}
      {draft.check && <Step draft={draft} check={draft.check} />}
      {draft.problem && (
        <p role="alert">{draft.problem.code === "stale" ? t("overtaken") : draft.problem.detail}</p>
      )}
      {draft.problem && (
        <button type="button" onClick={() => drafts.insist(draft)}>
          {t(draft.problem.code === "stale" ? "enter_all_the_same" : "try_again")}
        </button>
      )}
      {(draft.problem || draft.waited || draft.check?.verdict === "illegal") && (
        <button
          type="button"
          class={draft.waited ? "danger" : "primary"}
          onClick={() => drafts.discard(draft)}
        >
          {t(draft.waited ? "discard" : "cancel")}
        </button>
      )}
    </Sheet>
  );
}

function Step({ draft, check }: { draft: Draft; check: Check }) {
  const { session, drafts } = useTable();
  const { Review } = session.ui;
  const review = Review && <Review check={check} onChange={(move) => drafts.edit(draft, move)} />;

  if (check.verdict === "illegal") {
    return (
      <>
        <div role="alert">
          <Breaches breaches={check.breaches}>
            {(breach) => <Remedies draft={draft} breach={breach} />}
          </Breaches>
        </div>
        {review}
        {check.breaches.every((breach) => breach.recordable) && (
          <button type="button" onClick={() => drafts.recordAnyway(draft)}>
            {t("record_anyway")}
          </button>
        )}
      </>
    );
  }

  if (check.question && draft.confirmed) {
    return (
      <>
        <Workings workings={check.workings} />
        <Asking
          key={draft.id}
          question={check.question}
          state={foreseen(session.state, check.changes)}
          onAnswer={(choice) => drafts.answer(draft, choice)}
        />
      </>
    );
  }

  return (
    <>
      {review}
      <Workings workings={check.workings} />
      <ChangeList changes={check.changes} />
      <button type="button" class="primary pinned" onClick={() => drafts.confirm(draft)}>
        {t(check.question ? "continue" : "confirm")}
      </button>
    </>
  );
}

export function Asking(props: QuestionProps) {
  const Ask = useTable().session.ui.questions?.[props.question.code] ?? QuestionList;
  return (
    <>
      <h3>{props.question.message}</h3>
      <Ask {...props} />
    </>
  );
}
