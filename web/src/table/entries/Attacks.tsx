import { useEffect, useState } from "preact/hooks";
import { EVERYONE, savedTables, saveTable } from "../../storage";
import { Notice } from "../../ui/Notice";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { attacksOn } from "../model/attacks";
import { useTable, useTableData } from "../session/context";

/** One notice for all attacks on this phone's player, who may have been looking elsewhere. */
export function Attacks() {
  const { session } = useTable();
  const { id, revision } = session;
  const [isOpen, setOpen] = useState(false);
  const seat = session.seat.value ?? EVERYONE;
  const lastSeen = Math.min(savedTables.value[id]?.told ?? revision, revision);
  const isNeeded = seat !== EVERYONE && !session.isOver;
  const { value } = useTableData(
    async () => ({ revision, entries: isNeeded ? await session.entriesSince(lastSeen) : [] }),
    [lastSeen, seat],
  );
  const attacks = attacksOn(seat, value?.entries ?? []).filter(
    ({ entry }) => entry.revision > lastSeen && entry.device !== session.device,
  );
  const dismiss = () => {
    setOpen(false);
    if (value) saveTable(id, { told: value.revision });
  };
  useEffect(() => void (attacks.length === 0 && dismiss()), [value?.revision, attacks.length]);

  const [newest] = attacks;
  if (!newest) return null;
  const title = t("attacks_on_you", { count: attacks.length });
  const allLosses = attacks.flatMap(({ losses }) => losses).join(", ");
  return (
    <>
      <Notice icon="warning" onClick={() => setOpen(true)}>
        <span class={allLosses ? "abridged" : undefined}>
          {attacks.length > 1 ? title : newest.entry.summary}
        </span>{" "}
        {allLosses && <b class="abridged">{allLosses}</b>}
      </Notice>
      {isOpen && (
        <Sheet title={title} onClose={dismiss}>
          {attacks.map(({ entry: { revision, summary: what }, losses }) => (
            <p key={revision}>
              {losses.length > 0 ? t("your_losses", { what, losses: losses.join(", ") }) : what}
            </p>
          ))}
        </Sheet>
      )}
    </>
  );
}
