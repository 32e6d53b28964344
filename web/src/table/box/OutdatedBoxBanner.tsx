import { useState } from "preact/hooks";
import { useFormState } from "../../ui/forms/useFormState";
import { Notice } from "../../ui/Notice";
import { t } from "../../words";
import type { Edit } from "../session/adjustments";
import { useTable, useTableData } from "../session/context";
import type { Session } from "../session/session";
import { type BoxChange, BoxChangesSheet, boxChanges } from "./BoxChangesSheet";
import { boxes, boxOf, mergeTableBox } from "./savedBoxes";

/** Merges the table's box into the phone's, and returns the phone's newer values. */
async function syncBox({ id, game, ui, stored }: Session): Promise<BoxChange[]> {
  const view = { ...stored.peek(), game };
  const box = boxOf(view.state);
  if (!box) return [];
  await mergeTableBox(id, view);
  const changes = boxChanges(ui, view.state, box, boxes.peek()[game] ?? {});
  return changes.filter(({ ours, newerBy }) => ours != null && newerBy > 0);
}

/** Updates the phone's box, and shows a notice if the table uses an outdated value. */
export function OutdatedBoxBanner() {
  const { session, writer } = useTable();
  const { state } = session.stored.value;
  const newer = useTableData(syncBox, [], JSON.stringify(boxOf(state) ?? {})).value ?? [];
  const [declined, setDeclined] = useFormState<string[]>("box_declined", []);
  const [isOpen, setOpen] = useState(false);
  const idOf = ({ key, theirs }: BoxChange) => JSON.stringify([key, theirs]);
  const changes = newer.filter((change) => !declined.includes(idOf(change)));
  if (changes.length === 0 || session.isOver || session.past.value) return null;

  const accept = (accepted: BoxChange[]) => {
    setOpen(false);
    setDeclined([...declined, ...changes.filter((change) => !accepted.includes(change)).map(idOf)]);
    const edits = accepted.map(({ key, theirs: value }) =>
      value == null ? { op: "remove", key: `box.${key}` } : { op: "set", key: `box.${key}`, value },
    );
    if (edits.length > 0) writer.adjust(edits as Edit[]);
  };
  return (
    <>
      <Notice icon="card" onClick={() => setOpen(true)}>
        {t("box_newer")}
      </Notice>
      {isOpen && (
        <BoxChangesSheet
          title={t("box_newer")}
          note={t("box_newer_note")}
          changes={changes}
          onAccept={accept}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
