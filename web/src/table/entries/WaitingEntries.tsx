import { useState } from "preact/hooks";
import { EVERYONE } from "../../storage";
import { Button } from "../../ui/controls";
import { Icon, IconButton } from "../../ui/Icon";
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

/** The small mark that shows saved, saving or waiting. */
export function SavedMark() {
  const { session } = useTable();
  const [listing, setListing] = useState(false);
  const mark = saveStatus(session.machine);
  const count = session.machine.writes.filter(isConfirmed).length;
  const text = mark === "waiting" ? t("n_waiting", { count }) : t(mark);
  // With counters this replaces the banner, which would move buttons during a run of taps.
  if (mark === "waiting" && session.isCountersOnly) {
    return (
      <>
        <Button class="saved-mark marked" aria-live="polite" onClick={() => setListing(true)}>
          {text}
        </Button>
        {listing && <WaitingList onClose={() => setListing(false)} />}
      </>
    );
  }
  const isFine = mark === "saved" || mark === "saving";
  return (
    <span class={isFine ? "saved-mark" : "saved-mark marked"} role="status">
      {isFine && <Icon name={mark === "saving" ? "history" : "check"} />}
      <span class={{ saving: "saving", saved: "visually-hidden" }[mark as string]}>{text}</span>
    </span>
  );
}

type Line = "in_doubt" | "unchecked" | "needs_you" | "waits_for_turn" | "turn_may_be_over";

/** Entries that are not known to be stored. */
export function WaitingEntries() {
  const { session, writer } = useTable();
  const [listing, setListing] = useState(false);
  const writes = session.machine.writes.filter(isConfirmed);
  const held = writes.find((write) => !isPending(write));
  const isAside = held && writer.openWrite.value !== held && !writes.some(isOpenTapRun);
  const waiting = writes.filter(({ waited }) => waited);
  if (!isAside && (waiting.length === 0 || session.isCountersOnly)) return null;

  const { includes } = session.shown.value;
  const name = session.nameOf(session.stored.value.state.active_player ?? "");
  const line = (key: Line, listed: Write[]) =>
    listed.length > 0 &&
    t(key, { name, what: listed.map((it) => writeLabel(session, it)).join(", ") });
  const early = waiting.filter(waitsForTurn);
  const mayTakeTurn = early.some((write) => checkOf(write)?.verdict === "legal");
  const rest = waiting.filter((write) => !early.includes(write));
  const unsent = rest.filter(({ status }) => status.is !== "sent");
  const count = unsent.filter((write) => includes.includes(write)).length;
  const seat = session.seat.value ?? EVERYONE;
  // Without the rules, only the stored state tells whose turn it is.
  const isOffTurn =
    early.length > 0 || !session.stored.value.table_status?.waiting_on.includes(seat);
  const lines = held
    ? [line("needs_you", [held])]
    : [
        line(
          "in_doubt",
          rest.filter((write) => !unsent.includes(write)),
        ),
        line(mayTakeTurn ? "turn_may_be_over" : "waits_for_turn", early),
        count > 0 && t("not_shared", { count }),
        line(
          "unchecked",
          unsent.filter((write) => !includes.includes(write)),
        ),
        isOffTurn && !session.connected.value && seat !== EVERYONE && t("use_one_phone"),
      ];
  const first = held ?? writes.find(reasonOf);
  return (
    <>
      <Button
        class="banner notice"
        onClick={() => (first ? session.dispatch("toggle", first.id) : setListing(true))}
      >
        <Icon name="warning" />
        <span>{lines.filter(Boolean).join(" · ")}</span>
      </Button>
      {listing && <WaitingList onClose={() => setListing(false)} />}
    </>
  );
}

function WaitingList({ onClose }: { onClose: () => void }) {
  const { session, writer } = useTable();
  const waiting = session.machine.writes.filter(isConfirmed);
  const unjudgedNote = session.isCountersOnly ? "counts_waiting_note" : "waiting_note";
  return (
    <Sheet title={t("n_waiting", { count: waiting.length })} onClose={onClose}>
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
