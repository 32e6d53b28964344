import { useEffect } from "preact/hooks";
import type { Change } from "../../api/types";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { ChangeList } from "../entries/ChangeList";
import { changesOnlyIn } from "../outbox/selectors";
import { isOpenTapRun } from "../outbox/writes";
import { useTable } from "../session/context";
import { describeChange } from "../session/describe";

/** A waiting move is stored, and did not do what the player was shown. It holds nothing up. */
export function Surprises() {
  const { session, drafts } = useTable();
  const { surprises, writes } = session.machine;
  const { entry, shown = [] } = surprises[0] ?? {};
  const line = (change: Change) => `${change.key} ${describeChange(session, change)}`;
  const visible = (one: Change[], other: Change[]) =>
    changesOnlyIn(one, other).filter(
      (change) => describeChange(session, change) && !other.some((it) => line(it) === line(change)),
    );
  const [lost, gained] = [
    visible(shown, entry?.changes ?? []),
    visible(entry?.changes ?? [], shown),
  ];
  const isVisible = lost.length + gained.length > 0;
  const accept = () => entry && session.dispatch("acceptSurprise", entry.id);
  useEffect(() => void (isVisible || accept()), [entry?.id]);
  if (!entry || !isVisible || writes.some(isOpenTapRun)) return null;

  const takeBack = () => {
    accept();
    drafts.undo(entry);
  };
  return (
    <Sheet key={entry.id} title={entry.summary} onClose={accept}>
      <p role="alert">{t("outcome_differs")}</p>
      {lost.length > 0 && <h2>{t("outcome_shown")}</h2>}
      <ChangeList changes={lost} />
      {gained.length > 0 && <h2>{t("outcome_stored")}</h2>}
      <ChangeList changes={gained} />
      <button type="button" class="primary" onClick={accept}>
        {t("outcome_keep")}
      </button>
      <button type="button" class="danger" onClick={takeBack}>
        {t("outcome_take_back")}
      </button>
    </Sheet>
  );
}
