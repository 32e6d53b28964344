import { useLayoutEffect } from "preact/hooks";
import { THIS_PHONE } from "../../api/transport";
import { getOwn } from "../../records";
import { navigate } from "../../route";
import { savedTables } from "../../storage";
import { Button } from "../../ui/controls";
import { showError } from "../../ui/ErrorSheet";
import { HostKeyPrompt } from "../../ui/HostKey";
import { LoadingPage, Page } from "../../ui/Page";
import { RulesProgress } from "../../ui/RulesProgress";
import { t } from "../words";
import { canCancel } from "./machine";
import { cancelTransfer, transfers } from "./transfers";

/** If so, the transfer is shown instead of the table, so that nothing is entered there. */
export function isBeingCopied(id: string): boolean {
  const transfer = getOwn(transfers.value, id);
  return Boolean(transfer && (canCancel(transfer) || transfer.status === "copied"));
}

/** Shows a transfer's progress, and then opens the table that has the game. */
export function TransferScreen({ id }: { id: string }) {
  const transfer = getOwn(transfers.value, id);
  const isOver = !transfer || transfer.status === "confirming";
  useLayoutEffect(() => {
    const destination = savedTables.peek()[id]?.movedTo ?? id;
    navigate(isOver ? `/table/${destination}` : `/transfer/${id}`, { replace: true });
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
        <Button onClick={() => cancelTransfer(transfer).catch(showError)}>
          {t("cancel_transfer")}
        </Button>
      )}
      {isCancelling && (
        <Button onClick={() => navigate(`/table/${id}`, { replace: true })}>
          {t("back_to_table")}
        </Button>
      )}
      <HostKeyPrompt />
    </Page>
  );
}
