import { useEffect } from "preact/hooks";
import type { Entry } from "../../api/types";
import { EVERYONE, savedTables, saveTable } from "../../storage";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { t } from "../../words";
import { movesInEffect } from "../model/movesInEffect";
import { useTable, useTableData } from "../session/context";

function attackText(entry: Entry, victim: string, entries: Entry[]): string | undefined {
  const attack = entry.explanation?.attacks.find(({ player }) => player === victim);
  const isAnswer = ({ revision, move }: Entry) =>
    revision > entry.revision && move?.player === victim;
  if (!attack || (attack.needs_answer && entries.some(isAnswer))) return undefined;
  const [what, losses] = [entry.summary, attack.losses.join(", ")];
  return losses ? t("your_losses", { what, losses }) : what;
}

/** A banner of attacks on this phone's player, who may have been looking elsewhere. */
export function Attacks() {
  const { session } = useTable();
  const { id, revision } = session;
  const seat = session.seat.value ?? EVERYONE;
  const lastSeen = Math.min(savedTables.value[id]?.told ?? revision, revision);
  const hasSeat = seat !== EVERYONE;
  const { value } = useTableData(
    async () => ({ revision, entries: hasSeat ? await session.entriesSince(lastSeen) : [] }),
    [lastSeen, seat],
  );
  const entries = movesInEffect(value?.entries ?? []);
  const texts = entries
    .filter((entry) => entry.revision > lastSeen && entry.device !== session.device)
    .flatMap((entry) => attackText(entry, seat, entries) ?? []);
  const dismiss = () => value && saveTable(id, { told: value.revision });
  useEffect(() => void (texts.length === 0 && dismiss()), [value?.revision, texts.length]);

  if (texts.length === 0) return null;
  return (
    <Button class="banner notice" aria-live="polite" onClick={dismiss}>
      <Icon name="warning" />
      <span>{texts.toReversed().join("\n")}</span>
      <Icon name="close" />
    </Button>
  );
}
