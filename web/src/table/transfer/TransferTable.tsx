import { useLayoutEffect } from "preact/hooks";
import { THIS_PHONE } from "../../api/transport";
import { getOwn } from "../../records";
import { navigate } from "../../route";
import { savedTables } from "../../storage";
import { showError } from "../../ui/ErrorSheet";
import { HostKeyPrompt } from "../../ui/HostKey";
import { LoadingPage, Page } from "../../ui/Page";
import { RulesProgress } from "../../ui/RulesProgress";
import { t } from "../words";
import { canCancel } from "./machine";
import { cancelTransfer, transfers } from "./transfers";

/** Then this phone shows the transfer in place of the table, so that it enters nothing there. */
export function isBeingCopied(id: string): boolean {
  const transfer = getOwn(transfers.value, id);
  return Boolean(transfer && (canCancel(transfer) || transfer.status === "copied"));
}

/** Shows how a table's transfer stands, and then goes to wherever the game is. */
export function TransferTable({ id }: { id: string }) {
  const transfer = getOwn(transfers.value, id);
  const isOver = !transfer || transfer.status === "confirming";
  useLayoutEffect(() => {
    const home = savedTables.peek()[id]?.movedTo ?? id;
    navigate(isOver ? `/table/${home}` : `/transfer/${id}`, { replace: true });
  }, [isOver]);
  if (isOver) return <LoadingPage />;

  const isSharing = transfer.from.token === THIS_PHONE;
  const isCancelling = transfer.status === "cancelling";
  return (
    <Page title={t(isSharing ? "share_table" : "carry_home")}>
      <p role="status">
        {t(isCancelling ? "cancelling" : isSharing ? "sharing" : "carrying_home")}
      </p>
      <RulesProgress />
      {canCancel(transfer) && (
        <button type="button" onClick={() => cancelTransfer(transfer).catch(showError)}>
          {t("cancel_transfer")}
        </button>
      )}
      {isCancelling && (
        <button type="button" onClick={() => navigate(`/table/${id}`, { replace: true })}>
          {t("back_to_table")}
        </button>
      )}
      <HostKeyPrompt />
    </Page>
  );
}
