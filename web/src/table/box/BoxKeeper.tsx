import { useState } from "preact/hooks";
import { useFormState } from "../../ui/forms/useFormState";
import { t } from "../../words";
import type { Edit } from "../session/adjustments";
import { useCurrent, useTable } from "../session/context";
import type { Session } from "../session/session";
import { type BoxChange, BoxChanges, boxChanges } from "./BoxChanges";
import { boxes, boxOf, learnFrom } from "./keptBoxes";

/** Merges the table's box into the phone's, and returns the phone's newer values. */
async function exchange({ id, game, ui, now }: Session): Promise<BoxChange[]> {
  const view = { ...now.peek(), game };
  const box = boxOf(view.state);
  if (!box) return [];
  await learnFrom(id, view);
  const changes = boxChanges(ui, view.state, box, boxes.peek()[game] ?? {});
  return changes.filter(({ ours, lead }) => ours != null && lead > 0);
}

/** Updates the phone's box, and shows a banner if the table uses an outdated value. */
export function BoxKeeper() {
  const { session, drafts } = useTable();
  const { state } = session.now.value;
  const newer = useCurrent(exchange, [], JSON.stringify(boxOf(state) ?? {})).value ?? [];
  const [declined, setDeclined] = useFormState<string[]>("box_declined", []);
  const [asking, setAsking] = useState(false);
  const idOf = ({ key, theirs }: BoxChange) => JSON.stringify([key, theirs]);
  const changes = newer.filter((change) => !declined.includes(idOf(change)));
  if (changes.length === 0 || session.isOver || session.past.value) return null;

  const take = (taken: BoxChange[]) => {
    setAsking(false);
    setDeclined([...declined, ...changes.filter((each) => !taken.includes(each)).map(idOf)]);
    const edits = taken.map(({ key, theirs: value }) =>
      value == null ? { op: "remove", key: `box.${key}` } : { op: "set", key: `box.${key}`, value },
    );
    if (edits.length > 0) drafts.adjust(edits as Edit[]);
  };
  return (
    <>
      <button type="button" class="banner" onClick={() => setAsking(true)}>
        {t("box_newer")}
      </button>
      {asking && (
        <BoxChanges
          title={t("box_newer")}
          note={t("box_newer_note")}
          changes={changes}
          onTake={take}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
