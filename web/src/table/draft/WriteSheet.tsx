import { useRef } from "preact/hooks";
import { Button } from "../../ui/controls";
import { ScrollToTop } from "../../ui/ScrollToTop";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { AmendmentPreview } from "../corrections/AmendmentPreview";
import { checkOf, isConfirmed, isRemoval, reasonOf, type Write } from "../outbox/writes";
import { useTable } from "../session/context";
import { writeLabel } from "../session/labels";
import { isOutOfTurnPreview } from "./OutOfTurnPreview";
import { Overtaken } from "./Overtaken";
import { Verdict } from "./Verdict";

/** Shows what a write needs before it can be stored. Closing it never drops a confirmed write. */
export function WriteSheet({ write: newest }: { write: Write }) {
  const { session, writer } = useTable();
  // Show the previous step while the next loads, so that the sheet does not flicker.
  const shown = useRef(newest);
  const isBetweenSteps = (reasonOf(newest) ?? "unchecked") === "unchecked" && session.busy.value;
  if (!isBetweenSteps) shown.current = newest;
  const write = shown.current;

  const { id, waited } = write;
  const discardButton = (style: string, label = t("discard")) => (
    <Button class={style} onClick={() => writer.discard(write)}>
      {isRemoval(write) ? t("discard_removal") : label}
    </Button>
  );
  const verdict = checkOf(write)?.verdict;
  const isPreview = write.kind === "move" && isOutOfTurnPreview(session, write);
  const isRefused = verdict
    ? verdict === "illegal" && !isPreview
    : (reasonOf(write) ?? "unchecked") !== "unchecked";
  // An overtaken write may still be needed, so Discard is not its primary button.
  const style = reasonOf(write) === "overtaken" ? "danger" : "primary";
  // On a removal, a bare "Discard" would read as discarding the move.
  const hidesClose = isConfirmed(write) && !waited && !isRemoval(write);
  return (
    <Sheet
      title={
        write.kind === "amendment" ? t(`amend_${write.amendment.op}`) : writeLabel(session, write)
      }
      onClose={() => session.dispatch("toggle", id)}
      onBack={write.previous && (() => session.dispatch("back", id))}
      action={
        hidesClose ? !isRefused && discardButton("discard", session.ui.discardLabel?.()) : undefined
      }
    >
      {waited && <small>{t("waited_note")}</small>}
      <ScrollToTop trigger={`${verdict} ${reasonOf(write)}`} />
      <Body write={write} />
      {waited ? discardButton("danger", t("discard_entry")) : isRefused && discardButton(style)}
    </Sheet>
  );
}

function Body({ write }: { write: Write }) {
  const { session } = useTable();
  const { id, status } = write;
  const retryButton = (message: "try_again" | "enter_again") => (
    <Button onClick={() => session.dispatch("confirmOvertaken", id, session.revision)}>
      {t(message)}
    </Button>
  );
  if (!("reason" in status)) return <p role="status">{t("loading")}</p>;
  switch (status.reason) {
    case "rules":
    case "turn":
      return write.kind === "move" ? <Verdict draft={write} check={status.check} /> : null;
    case "overtaken":
      return <Overtaken write={write} />;
    case "already_undone":
      return <p role="alert">{t("already_undone")}</p>;
    case "repeat":
      return (
        <>
          <p role="alert">{t("just_entered")}</p>
          {retryButton("enter_again")}
        </>
      );
    case "problem":
      return (
        <>
          <p role="alert">{status.detail}</p>
          {retryButton("try_again")}
        </>
      );
    case "unchecked":
      if (write.kind === "amendment") return <AmendmentPreview write={write} />;
      if (session.busy.value) return <p role="status">{t("loading")}</p>;
      if (session.past.value) return <p role="status">{t("unreachable")}</p>;
      return (
        <>
          <p role="status">{t("cannot_check")}</p>
          <Button primary class="pinned" onClick={() => session.dispatch("confirm", id)}>
            {t("confirm")}
          </Button>
        </>
      );
  }
}
