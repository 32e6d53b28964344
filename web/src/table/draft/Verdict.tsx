import type { Check } from "../../api/types";
import { Button, Row } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { t } from "../../words";
import { BreachFixes } from "../corrections/BreachFixes";
import { Breaches } from "../entries/Breaches";
import { ChangeList } from "../entries/ChangeList";
import { Workings } from "../entries/Workings";
import { withPreview } from "../model/changes";
import { type Draft, reasonOf } from "../outbox/writes";
import { QuestionPrompt } from "../questions/QuestionPrompt";
import { useTable } from "../session/context";
import { isOutOfTurnPreview, OutOfTurnPreview } from "./OutOfTurnPreview";

/** Shows a move's breaches, its next question, or its changes. */
export function Verdict({ draft, check }: { draft: Draft; check: Check }) {
  const { session } = useTable();
  if (isOutOfTurnPreview(session, draft)) return <OutOfTurnPreview draft={draft} check={check} />;
  return (
    <>
      {reasonOf(draft) === "turn" && <WaitsForTurn draft={draft} check={check} />}
      {check.cautions?.map(({ message }) => (
        <p class="caution" role="alert" key={message}>
          <Icon name="warning" />
          {message}
        </p>
      ))}
      <Step draft={draft} check={check} />
      {check.verdict === "illegal" && !session.connected.value && !draft.past && (
        <Row note={t("leave_to_server_note")} onClick={() => session.dispatch("defer", draft.id)}>
          {t("leave_to_server")}
        </Row>
      )}
    </>
  );
}

function WaitsForTurn({ draft, check }: { draft: Draft; check: Check }) {
  const { session } = useTable();
  const name = session.nameOf(session.stored.value.state.active_player ?? "");
  const isLegal = check.verdict === "legal";
  return (
    <>
      <p>{isLegal ? t("turn_may_be_over_note", { name }) : t("waits_for_turn_note")}</p>
      <Button primary={!isLegal} onClick={() => session.dispatch("toggle", draft.id)}>
        {t("keep_waiting")}
      </Button>
    </>
  );
}

function Step({ draft, check }: { draft: Draft; check: Check }) {
  const { session } = useTable();
  const { id, status } = draft;
  const { Review } = session.ui;
  const review = Review && (
    <Review check={check} onChange={(move) => session.dispatch("edit", id, move)} />
  );

  if (check.verdict === "illegal") {
    return (
      <>
        <div role="alert">
          <Breaches breaches={check.breaches}>
            {(breach) => <BreachFixes draft={draft} breach={breach} />}
          </Breaches>
        </div>
        {review}
        {check.breaches.every((breach) => breach.recordable) && (
          <Button onClick={() => session.dispatch("recordAnyway", id)}>{t("record_anyway")}</Button>
        )}
      </>
    );
  }

  // A card that is typed in with the move is not in the table's state yet.
  const after = withPreview(session.state, check.changes);
  if (check.question && "reviewing" in status && !status.reviewing) {
    return (
      <>
        <Workings workings={check.explanation?.workings} />
        <QuestionPrompt
          key={JSON.stringify(draft.move)}
          question={check.question}
          state={after}
          onAnswer={(choice) => session.dispatch("answer", id, choice)}
        />
      </>
    );
  }

  return (
    <>
      {review}
      <Workings workings={check.explanation?.workings} />
      <ChangeList changes={check.explanation?.changes} />
      <Button primary class="pinned" onClick={() => session.dispatch("confirm", id)}>
        {t(check.question ? "continue" : "confirm")}
      </Button>
    </>
  );
}
