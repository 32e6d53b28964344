import { useState } from "preact/hooks";
import { navigate } from "../../route";
import { Row } from "../../ui/controls";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { ConfirmSheet, Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { SeatPicker } from "../people/Seats";
import { useTable } from "../session/context";
import { saveGame } from "../session/saveGame";
import { TransferButton } from "../transfer/TransferButton";
import { deleteTable } from "./ClosedTable";
import { PanelBoundary } from "./errorBoundaries";

interface Props {
  onClose: () => void;
  onOpen: (sheet: "house_rules" | "devices") => void;
}

export function Menu({ onClose, onOpen }: Props) {
  const { session, writer } = useTable();
  const [deleting, setDeleting] = useState(false);

  const other = session.isCountersOnly ? "full" : "counters";
  const changeDepth = () => {
    onClose();
    writer.enter({ type: "set_tracking", tracking: other });
  };

  if (deleting) {
    return (
      <ConfirmSheet
        title={t("delete_table")}
        label={t("delete_permanently")}
        onConfirm={() => deleteTable(session)}
        onCancel={onClose}
        onClose={onClose}
        onBack={() => setDeleting(false)}
      >
        <p>{t("delete_warning")}</p>
      </ConfirmSheet>
    );
  }
  return (
    <Sheet title={t("menu")} onClose={onClose}>
      <PanelBoundary>{session.players.length > 1 && <SeatPicker onPick={onClose} />}</PanelBoundary>
      <h2>{t("this_table")}</h2>
      {session.ui.counters && !session.isOver && (
        <Row note={t(`to_${other}_note`)} onClick={changeDepth}>
          {t(`to_${other}`)}
        </Row>
      )}
      <Row onClick={() => onOpen("house_rules")}>{t("house_rules")}</Row>
      <Row onClick={() => saveGame(session)}>{t("export_game")}</Row>
      <PanelBoundary>
        <TransferButton />
      </PanelBoundary>
      <Row onClick={() => navigate("/")}>{t("all_tables")}</Row>
      {session.isCreator && !session.isOnPhone && (
        <Row onClick={() => onOpen("devices")}>{t("devices")}</Row>
      )}
      {session.isCreator && <Row onClick={() => setDeleting(true)}>{t("delete_table")}</Row>}
      <LanguageSwitch />
    </Sheet>
  );
}
