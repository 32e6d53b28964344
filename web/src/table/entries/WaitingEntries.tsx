import { useState } from "preact/hooks";
import { EVERYONE } from "../../storage";
import { Button } from "../../ui/controls";
import { Icon, IconButton } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { saveStatus } from "../outbox/selectors";
import {
  checkOf,
  isConfirmed,
  isOpenTapRun,
  isPending,
  reasonOf,
  type Write,
  waitsForTurn,
} from "../outbox/writes";
import { useTable } from "../session/context";
import { writeLabel } from "../session/labels";

/** Shows whether writes are saved, saving or waiting. */
export function SavedMark() {
  const { session } = useTable();
  const [isListOpen, setListOpen] = useState(false);
  const mark = saveStatus(session.machine);
  const count = session.machine.writes.filter(isConfirmed).length;
  const text = mark === "waiting" ? t("n_waiting", { count }) : t(mark);
  // With counters this replaces the notice, which would move buttons during a run of taps.
  if (mark === "waiting" && session.isCountersOnly) {
    return (
      <>
        <Button class="saved-mark marked" aria-live="polite" onClick={() => setListOpen(true)}>
          {text}
        </Button>
        {isListOpen && <WaitingList onClose={() => setListOpen(false)} />}
      </>
    );
  }
  const isNormal = mark === "saved" || mark === "saving";
  return (
    <span class={isNormal ? "saved-mark" : "saved-mark marked"} role="status">
      {isNormal && <Icon name={mark === "saving" ? "history" : "check"} />}
      <span class={{ saving: "saving", saved: "visually-hidden" }[mark as string]}>{text}</span>
    </span>
  );
}

type Line = "in_doubt" | "unchecked" | "needs_you" | "waits_for_turn" | "turn_may_be_over";

/** A notice of the writes that may not be stored yet. */
export function WaitingEntries() {
  const { session, writer } = useTable();
  const [isListOpen, setListOpen] = useState(false);
  const writes = session.machine.writes.filter(isConfirmed);
  const blocked = writes.find((write) => !isPending(write));
  const needsPlayer = blocked && writer.openWrite.value !== blocked && !writes.some(isOpenTapRun);
  const waiting = writes.filter(({ waited }) => waited);
  if (!needsPlayer && (waiting.length === 0 || session.isCountersOnly)) return null;

  const { includes } = session.shown.value;
  const name = session.nameOf(session.stored.value.state.active_player ?? "");
  const line = (key: Line, group: Write[]) =>
    group.length > 0 &&
    t(key, { name, what: group.map((it) => writeLabel(session, it)).join(", ") });
  const outOfTurn = waiting.filter(waitsForTurn);
  const mayTakeTurn = outOfTurn.some((write) => checkOf(write)?.verdict === "legal");
  const rest = waiting.filter((write) => !outOfTurn.includes(write));
  const unsent = rest.filter(({ status }) => status.is !== "sent");
  const sent = rest.filter(({ status }) => status.is === "sent");
  const unchecked = unsent.filter((write) => !includes.includes(write));
  const count = unsent.length - unchecked.length;
  const seat = session.seat.value ?? EVERYONE;
  // Without the rules, only the stored state shows whose turn it is.
  const isOffTurn =
    outOfTurn.length > 0 || !session.stored.value.table_status?.waiting_on.includes(seat);
  const lines = blocked
    ? [line("needs_you", [blocked])]
    : [
        line("in_doubt", sent),
        line(mayTakeTurn ? "turn_may_be_over" : "waits_for_turn", outOfTurn),
        count > 0 && t("not_shared", { count }),
        line("unchecked", unchecked),
        isOffTurn && !session.connected.value && seat !== EVERYONE && t("use_one_phone"),
      ];
  const text = lines.filter(Boolean).join(" · ");
  const first = blocked ?? writes.find(reasonOf);
  return (
    <>
      <Notice
        icon={blocked ? "warning" : "history"}
        onClick={() => (first ? session.dispatch("toggle", first.id) : setListOpen(true))}
      >
        {text}
      </Notice>
      {isListOpen && <WaitingList summary={text} onClose={() => setListOpen(false)} />}
    </>
  );
}

function WaitingList({ summary, onClose }: { summary?: string; onClose: () => void }) {
  const { session, writer } = useTable();
  const waiting = session.machine.writes.filter(isConfirmed);
  const unjudgedNote = session.isCountersOnly ? "counts_waiting_note" : "waiting_note";
  return (
    <Sheet title={t("n_waiting", { count: waiting.length })} onClose={onClose}>
      {summary && <b>{summary}</b>}
      <p>{t(waiting.some(({ preview }) => preview) ? "foreseen_note" : unjudgedNote)}</p>
      {waiting.map((write) => {
        const [what, isSent] = [writeLabel(session, write), write.status.is === "sent"];
        const mayDiscard = !(isSent && write.kind === "undo");
        return (
          <div class="inline" key={write.id}>
            <span class="row-text">
              <b>{what}</b>
              {isSent && mayDiscard && <small>{t("sent_no_reply_note")}</small>}
            </span>
            {mayDiscard && (
              <IconButton
                icon="close"
                label={t("discard_what", { what })}
                onClick={() => writer.discard(write)}
              />
            )}
          </div>
        );
      })}
    </Sheet>
  );
}
