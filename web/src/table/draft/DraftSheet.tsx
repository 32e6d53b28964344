import type { Check } from "../../api/types";
import { Row } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Leads } from "../../ui/Leads";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { Breaches } from "../entries/Breaches";
import { ChangeList } from "../entries/ChangeList";
import { Workings } from "../entries/Workings";
import { foreseen } from "../model/changes";
import { Asking } from "../questions/Asking";
import { Remedies } from "../recovery/Remedies";
import { isHeld } from "../sending/writes";
import { useTable } from "../session/context";
import { describeDraft } from "../session/describe";
import type { Draft } from "../session/drafts";
import { Differs } from "./Differs";
import { Overtaken } from "./Overtaken";

/** Whatever stands between a move and the log: a breach, a question, or the player's yes. */
export function DraftSheet({ draft }: { draft: Draft }) {
  const { session, drafts } = useTable();
  const isStale = draft.problem?.code === "stale";
  return (
    <Sheet
      title={describeDraft(session, draft)}
      onClose={() => drafts.close(draft)}
      onBack={draft.previous && (() => drafts.back(draft))}
    >
      {draft.waited && <small>{t("waited_note")}</small>}
      <Leads what={`${draft.check?.verdict} ${draft.problem?.code}`} />
      {draft.check && <Cautions check={draft.check} />}
      {draft.check && <Step draft={draft} check={draft.check} />}
      {!isHeld(draft) && <Unchecked draft={draft} />}
      {draft.stored && <Differs draft={draft} stored={draft.stored} />}
      {draft.check?.verdict === "illegal" && !session.connected.value && (
        <Row note={t("leave_to_server_note")} onClick={() => drafts.defer(draft)}>
          {t("leave_to_server")}
        </Row>
      )}
      {isStale && <Overtaken draft={draft} />}
      {draft.problem && !isStale && (
        <>
          <p role="alert">{draft.problem.detail}</p>
          <button type="button" onClick={() => drafts.insist(draft)}>
            {t("try_again")}
          </button>
        </>
      )}
      {(draft.problem || draft.stored || draft.waited || draft.check?.verdict === "illegal") && (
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

function Cautions({ check }: { check: Check }) {
  return (
    <>
      {check.cautions?.map(({ message }) => (
        <p class="caution" role="alert" key={message}>
          <Icon name="warning" />
          {message}
        </p>
      ))}
    </>
  );
}

function Unchecked({ draft }: { draft: Draft }) {
  const { session, drafts } = useTable();
  if (session.connected.value || drafts.busy.value) return <p role="status">{t("loading")}</p>;
  return (
    <>
      <p role="status">{t("cannot_check")}</p>
      <button type="button" class="primary pinned" onClick={() => drafts.confirm(draft)}>
        {t("confirm")}
      </button>
    </>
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

  // A card that is typed in with the move is not in the table's state yet.
  const after = foreseen(session.state, check.changes);
  if (check.question && draft.confirmed) {
    return (
      <>
        <Workings workings={check.workings} state={after} />
        <Asking
          key={JSON.stringify(draft.move)}
          question={check.question}
          state={after}
          onAnswer={(choice) => drafts.answer(draft, choice)}
        />
      </>
    );
  }

  return (
    <>
      {review}
      <Workings workings={check.workings} state={after} />
      <ChangeList changes={check.changes} state={after} />
      <button type="button" class="primary pinned" onClick={() => drafts.confirm(draft)}>
        {t(check.question ? "continue" : "confirm")}
      </button>
    </>
  );
}
