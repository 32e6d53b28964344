import { useEffect } from "preact/hooks";
import type { ChangeText } from "../../api/types";
import { Button } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { ChangeList } from "../entries/ChangeList";
import { changesOnlyIn } from "../outbox/selectors";
import { isOpenTapRun } from "../outbox/writes";
import { useTable } from "../session/context";

/** Shown when a stored move's changes differ from its preview. It blocks no other write. */
export function ChangedOutcome() {
  const { session, writer } = useTable();
  const { surprises, writes } = session.machine;
  const { entry, shown = [], shownTexts = [] } = surprises[0] ?? {};
  const [stored, storedTexts] = [entry?.changes ?? [], entry?.explanation?.changes ?? []];
  const differing = [...changesOnlyIn(shown, stored), ...changesOnlyIn(stored, shown)];
  const textsOnlyIn = (texts: ChangeText[], others: ChangeText[]) =>
    texts.filter(
      ({ key, text }) =>
        differing.some((change) => change.key === key) &&
        !others.some((other) => other.key === key && other.text === text),
    );
  const [lost, gained] = [
    textsOnlyIn(shownTexts, storedTexts),
    textsOnlyIn(storedTexts, shownTexts),
  ];
  // An older release saved no texts, and the player must still be told.
  const isVisible = lost.length + gained.length > 0 || !entry?.explanation;
  const accept = () => entry && session.dispatch("acceptSurprise", entry.id);
  useEffect(() => void (isVisible || accept()), [entry?.id]);
  if (!entry || !isVisible || writes.some(isOpenTapRun)) return null;

  const undo = () => {
    accept();
    writer.undo(entry);
  };
  return (
    <Sheet key={entry.id} title={entry.summary} onClose={accept}>
      <p role="alert">{t("outcome_differs")}</p>
      {lost.length > 0 && <h2>{t("outcome_shown")}</h2>}
      <ChangeList changes={lost} />
      {gained.length > 0 && <h2>{t("outcome_stored")}</h2>}
      <ChangeList changes={gained} />
      <Button primary onClick={accept}>
        {t("outcome_keep")}
      </Button>
      <Button class="danger" onClick={undo}>
        {t("outcome_take_back")}
      </Button>
    </Sheet>
  );
}
