import { useState } from "preact/hooks";
import { Icon, IconButton } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { t } from "../words";
import { useTable } from "./context";
import { describeEntry } from "./describe";

/** The small mark that tells saved from waiting. */
export function SavedMark() {
  const { session, drafts } = useTable();
  const count = drafts.outbox.drafts.value.filter((draft) => draft.waited).length;
  const trouble = count ? t("n_waiting", { count }) : !session.connected.value && t("offline");
  return (
    <span class={trouble ? "saved-mark marked" : "saved-mark"} role="status">
      {trouble || (
        <>
          <Icon name={drafts.busy.value ? "history" : "check"} />
          <span class="unseen">{t("saved")}</span>
        </>
      )}
    </span>
  );
}

/** Entries that the server has not seen. The numbers on the screen do not include them. */
export function WaitingEntries() {
  const { session, drafts } = useTable();
  const [listing, setListing] = useState(false);
  const waiting = drafts.outbox.drafts.value.filter((draft) => draft.waited);
  const held = drafts.outbox.held.value;
  if (waiting.length === 0) return null;
  const what = waiting.map((draft) => describeEntry(session, draft)).join(", ");
  return (
    <>
      <button
        type="button"
        class="banner unchecked"
        onClick={() => (held ? drafts.resume() : setListing(true))}
      >
        <Icon name="warning" />
        <span>
          {held ? t("needs_you", { what: describeEntry(session, held) }) : t("unchecked", { what })}
        </span>
      </button>
      {listing && (
        <Sheet title={t("n_waiting", { count: waiting.length })} onClose={() => setListing(false)}>
          <p>{t("waiting_note")}</p>
          {waiting.map((draft) => (
            <div class="inline" key={draft.id}>
              <b class="row-text">{describeEntry(session, draft)}</b>
              <IconButton
                icon="close"
                label={t("discard_what", { what: describeEntry(session, draft) })}
                onClick={() => drafts.discard(draft)}
              />
            </div>
          ))}
        </Sheet>
      )}
    </>
  );
}
