import { api, unwrap } from "../../api/client";
import { THIS_PHONE } from "../../api/transport";
import { isClosedCopy, isWatchKey, type SavedTable } from "../../storage";
import { UnsentWrites } from "../../table/entries/UnsentWrites";
import { forgetTable, unsavedWrites } from "../../table/outbox/browserOutboxes";
import { showError } from "../../ui/ErrorSheet";
import { ConfirmSheet } from "../../ui/Sheet";
import { t } from "../../words";

interface Props {
  id: string;
  title: string;
  table: SavedTable;
  onClose: () => void;
}

/** Shows what will be lost, and asks before removing a table from this phone. */
export function RemoveTableSheet({ id, title, table, onClose }: Props) {
  const isOnlyCopy = table.token === THIS_PHONE;
  const waiting = unsavedWrites(id);
  const remove = async () => {
    if (isOnlyCopy) {
      await unwrap(api(THIS_PHONE).DELETE("/tables/{id}", { params: { path: { id } } }));
    }
    forgetTable(id);
    onClose();
  };
  const staysNote = isWatchKey(id) ? "watch_stays" : "stays";
  const deleteNote = isClosedCopy(table) ? t("delete_closed_copy") : t("only_copy");
  const label = isOnlyCopy ? t("delete_permanently") : t("forget_table");
  return (
    <ConfirmSheet
      title={title}
      label={waiting.length > 0 && !isOnlyCopy ? t("discard_and_remove") : label}
      onConfirm={() => remove().catch(showError)}
      onCancel={onClose}
      onClose={onClose}
    >
      <p>{isOnlyCopy ? deleteNote : t(table.isGone ? "gone_note" : staysNote)}</p>
      {/* Older releases did not store `isCreators`, so it may be undefined. */}
      {!isOnlyCopy && !table.isGone && table.isCreators !== false && staysNote === "stays" && (
        <p>{t(table.isCreators ? "creator_warning" : "maybe_creator_warning")}</p>
      )}
      <UnsentWrites id={id} message="unsent" />
    </ConfirmSheet>
  );
}
