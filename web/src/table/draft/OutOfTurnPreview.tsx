import { useEffect, useState } from "preact/hooks";
import type { Check, Choice, Move } from "../../api/types";
import { Button, Collapsible } from "../../ui/controls";
import { BreachFixes } from "../corrections/BreachFixes";
import { Breaches } from "../entries/Breaches";
import { ChangeList } from "../entries/ChangeList";
import { Workings } from "../entries/Workings";
import { valueAt, withPreview } from "../model/changes";
import { endsOthersTurn } from "../outbox/hostEvents";
import { checkOf, type Draft, isConfirmed, OUT_OF_TURN } from "../outbox/writes";
import { QuestionPrompt } from "../questions/QuestionPrompt";
import { useTable } from "../session/context";
import { isOnlyPreviewed, readiedMove } from "../session/outOfTurn";
import type { Session } from "../session/session";
import { t } from "../words";

/** Offline the phone cannot know whose turn it is, so there a move is confirmed as usual. */
export function isOutOfTurnPreview(session: Session, draft: Draft): boolean {
  const check = checkOf(draft);
  if (!check || isConfirmed(draft) || !session.connected.value) return false;
  const needsTurn =
    endsOthersTurn(check) || check.breaches.some(({ code }) => code === OUT_OF_TURN);
  return needsTurn && isOnlyPreviewed(session, draft.move);
}

/** What a move would do. The player can ready it, or say that the other player's turn is over. */
export function OutOfTurnPreview({ draft, check }: { draft: Draft; check: Check }) {
  const { session } = useTable();
  const [isReadying, setReadying] = useState(false);
  if (isReadying) return <Readying draft={draft} check={check} />;

  const { id, move } = draft;
  const { Review } = session.ui;
  const name = session.nameOf(session.state.active_player ?? "");
  const isIllegal = check.verdict === "illegal";
  const isRecordable = check.breaches.every(({ recordable }) => recordable);
  const me = session.state.players[move.player ?? ""] ?? {};
  const mayReady = move.player === session.seat.value && !valueAt(me, "passed");
  const changes = check.explanation?.changes.filter(({ key }) => key !== "overruled");
  return (
    <>
      <p role="status">{t("only_looking", { name })}</p>
      <Breaches breaches={check.breaches.filter(({ code }) => code !== OUT_OF_TURN)} />
      {Review && <Review check={check} onChange={(next) => session.dispatch("edit", id, next)} />}
      <Workings workings={check.explanation?.workings} />
      <ChangeList changes={changes} />
      {isIllegal && (
        <Collapsible title={t("fix_breaches")}>
          <Breaches breaches={check.breaches}>
            {(breach) => <BreachFixes draft={draft} breach={breach} />}
          </Breaches>
        </Collapsible>
      )}
      <div class="columns pinned">
        {isRecordable && (
          // The key makes the tap guard protect the button when its meaning changes.
          <Button
            key={isIllegal}
            onClick={() => session.dispatch(isIllegal ? "recordAnyway" : "confirm", id)}
          >
            {isIllegal ? t("record_anyway") : t("other_is_done", { name })}
          </Button>
        )}
        {isRecordable && mayReady && (
          <Button primary onClick={() => setReadying(true)}>
            {t("ready_move")}
          </Button>
        )}
      </div>
    </>
  );
}

/** Readies the move, and asks its questions now so that it takes one tap later. */
function Readying({ draft, check }: { draft: Draft; check: Check }) {
  const { session } = useTable();
  const { id, move } = draft;
  const close = () => session.dispatch("toggle", id);
  useEffect(() => {
    const [, setReadied] = readiedMove(session);
    setReadied({ id, move, seen: session.revision });
    if (!check.question) close();
  }, [JSON.stringify(move), Boolean(check.question)]);
  if (!check.question) return null;

  const answer = (choice: Choice) => {
    const choices = [...(check.move.choices ?? []), choice];
    session.dispatch("edit", id, { ...move, choices } as Move);
  };
  return (
    <>
      <QuestionPrompt
        key={JSON.stringify(move)}
        question={check.question}
        state={withPreview(session.state, check.changes)}
        onAnswer={answer}
      />
      <Button onClick={close}>{t("answer_later")}</Button>
    </>
  );
}
