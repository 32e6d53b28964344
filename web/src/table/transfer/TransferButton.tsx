import { useState } from "preact/hooks";
import { HAS_SERVER } from "../../api/rulesWorker";
import { Button, Row } from "../../ui/controls";
import { showError } from "../../ui/ErrorSheet";
import { Sheet } from "../../ui/Sheet";
import { useTable } from "../session/context";
import { t } from "../words";
import { startTransfer } from "./transfers";

/** Moving a game to this phone locks out the other phones, so it asks first. */
export function TransferButton() {
  const { id, token, isOnPhone, isCreator } = useTable().session;
  const [isAsking, setAsking] = useState(false);
  if (!HAS_SERVER || !isCreator) return null;
  const start = () => startTransfer({ table: id, token }).catch(showError);
  const direction = isOnPhone ? "share_table" : "carry_home";
  return (
    <>
      <Row note={t(`${direction}_note`)} onClick={isOnPhone ? start : () => setAsking(true)}>
        {t(direction)}
      </Row>
      {isAsking && (
        <Sheet title={t("carry_home")} onClose={() => setAsking(false)}>
          <p>{t("carry_home_warning")}</p>
          <Button primary onClick={start}>
            {t("carry_home_confirm")}
          </Button>
          <Button onClick={() => setAsking(false)}>{t("cancel")}</Button>
        </Sheet>
      )}
    </>
  );
}
