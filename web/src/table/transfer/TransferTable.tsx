import { useLayoutEffect } from "preact/hooks";
import { THIS_PHONE } from "../../api/transport";
import { own } from "../../records";
import { go } from "../../route";
import { savedTables } from "../../storage";
import { KeyQuestion } from "../../ui/HostKey";
import { complain } from "../../ui/Notice";
import { Page, Waiting } from "../../ui/Page";
import { RulesProgress } from "../../ui/RulesProgress";
import { t } from "../words";
import { canCancel } from "./machine";
import { cancelTransfer, transfers } from "./transfers";

/** Then this phone shows the transfer in place of the table, so that it enters nothing there. */
export function isBeingCopied(id: string): boolean {
  const transfer = own(transfers.value, id);
  return Boolean(transfer && (canCancel(transfer) || transfer.status === "copied"));
}

/** Shows how a table's transfer stands, and then goes to wherever the game is. */
export function TransferTable({ id }: { id: string }) {
  const transfer = own(transfers.value, id);
  const isOver = !transfer || transfer.status === "confirming";
  useLayoutEffect(() => {
    const home = savedTables.peek()[id]?.movedTo ?? id;
    go(isOver ? `/table/${home}` : `/transfer/${id}`, { replace: true });
  }, [isOver]);
  if (isOver) return <Waiting />;

  const isSharing = transfer.from.token === THIS_PHONE;
  const isCancelling = transfer.status === "cancelling";
  return (
    <Page title={t(isSharing ? "share_table" : "carry_home")}>
      <p role="status">
        {t(isCancelling ? "cancelling" : isSharing ? "sharing" : "carrying_home")}
      </p>
      <RulesProgress />
      {canCancel(transfer) && (
        <button type="button" onClick={() => cancelTransfer(transfer).catch(complain)}>
          {t("cancel_transfer")}
        </button>
      )}
      {isCancelling && (
        <button type="button" onClick={() => go(`/table/${id}`, { replace: true })}>
          {t("back_to_table")}
        </button>
      )}
      <KeyQuestion />
    </Page>
  );
}
