import { useState } from "preact/hooks";
import { Icon, IconButton } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { t, term } from "../../words";
import { isDraft, isHeld, isInDoubt, type Write } from "../sending/writes";
import { useTable } from "../session/context";
import { describeDraft } from "../session/describe";
import type { Session } from "../session/session";

/** The small mark that tells saved from on its way, and both from waiting. */
export function SavedMark() {
  const { session, drafts } = useTable();
  const count = drafts.outbox.waiting.value.length;
  const trouble = count ? t("n_waiting", { count }) : !session.connected.value && t("offline");
  const isSaving = drafts.outbox.writes.value.some(isInDoubt);
  if (count && session.keepsCounters) return <WaitingMark count={count} />;
  return (
    <span class={trouble ? "saved-mark marked" : "saved-mark"} role="status">
      {trouble || (
        <>
          <Icon name={isSaving ? "history" : "check"} />
          <span class={isSaving ? "saving" : "unseen"}>{t(isSaving ? "saving" : "saved")}</span>
        </>
      )}
    </span>
  );
}

/** With counters this stands in for the banner, which would move buttons under a tapping finger. */
function WaitingMark({ count }: { count: number }) {
  const [listing, setListing] = useState(false);
  return (
    <>
      <button
        type="button"
        class="saved-mark marked"
        aria-live="polite"
        onClick={() => setListing(true)}
      >
        {t("n_waiting", { count })}
      </button>
      {listing && <WaitingList onClose={() => setListing(false)} />}
    </>
  );
}

function describeWrite(session: Session, write: Write): string {
  if (isDraft(write)) return describeDraft(session, write);
  const what = write.what ?? "";
  if (write.kind === "amendment") return term("summary", write.amendment.op, { what });
  return write.kind === "withdrawal" ? t("withdrawing", { what }) : what;
}

/** Entries that the server has not acknowledged. The numbers include those that were judged here. */
export function WaitingEntries() {
  const { session, drafts } = useTable();
  const [listing, setListing] = useState(false);
  const waiting = drafts.outbox.waiting.value;
  const held = drafts.outbox.writes.value.find(isHeld);
  const shown: Write[] = session.outlook.value.shown;
  if (waiting.length === 0 || (session.keepsCounters && !held)) return null;

  const line = (key: "in_doubt" | "unchecked" | "needs_you", writes: Write[]) =>
    writes.length > 0 && t(key, { what: writes.map((w) => describeWrite(session, w)).join(", ") });
  const unsent = waiting.filter((write) => !isInDoubt(write));
  const isShown = unsent.filter((write) => shown.includes(write));
  const lines = held
    ? [line("needs_you", [held])]
    : [
        line("in_doubt", waiting.filter(isInDoubt)),
        isShown.length > 0 && t("not_shared", { count: isShown.length }),
        line(
          "unchecked",
          unsent.filter((write) => !shown.includes(write)),
        ),
      ];
  return (
    <>
      <button
        type="button"
        class="banner tiding"
        onClick={() => (held ? drafts.resume() : setListing(true))}
      >
        <Icon name="warning" />
        <span>{lines.filter(Boolean).join(" · ")}</span>
      </button>
      {listing && <WaitingList onClose={() => setListing(false)} />}
    </>
  );
}

function WaitingList({ onClose }: { onClose: () => void }) {
  const { session, drafts } = useTable();
  const waiting = drafts.outbox.waiting.value;
  const { shown } = session.outlook.value;
  const unjudgedNote = session.keepsCounters ? "counts_waiting_note" : "waiting_note";
  return (
    <Sheet title={t("n_waiting", { count: waiting.length })} onClose={onClose}>
      <p>{t(shown.length > 0 ? "foreseen_note" : unjudgedNote)}</p>
      {waiting.map((write) => (
        <div class="inline" key={write.id}>
          <span class="row-text">
            <b>{describeWrite(session, write)}</b>
            {isDraft(write) && isInDoubt(write) && <small>{t("in_doubt_note")}</small>}
          </span>
          {(isDraft(write) || (write.unsent && write.kind !== "withdrawal")) && (
            <IconButton
              icon="close"
              label={t("discard_what", { what: describeWrite(session, write) })}
              onClick={() => drafts.discard(write)}
            />
          )}
        </div>
      ))}
    </Sheet>
  );
}
