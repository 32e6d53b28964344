import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../api/types";
import { Row } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Marker } from "../ui/Marker";
import { Sheet } from "../ui/Sheet";
import { t, term } from "../words";
import { Breaches } from "./Breaches";
import { ChangeList } from "./ChangeList";
import { useCurrent, useTable } from "./context";
import { describeEntry } from "./describe";
import type { Session } from "./session";

/** The entries that have not been undone, newest first. */
async function standing(session: Session): Promise<Entry[]> {
  const log = await session.log();
  const entries = [];
  for (let at = log.at(-1)?.undoable ?? 0; at > 0; at = log[at - 2]?.undoable ?? 0) {
    entries.push(log[at - 1] as Entry);
  }
  return entries;
}

export function History() {
  const { session } = useTable();
  const { value: entries, error } = useCurrent(standing);
  const [opened, setOpened] = useState<Entry | null>(null);
  if (!entries) return <p>{error?.message ?? t("loading")}</p>;
  return (
    <>
      {entries.length === 0 && <p>{t("no_history")}</p>}
      {entries.map((entry, at) => (
        <Fragment key={entry.revision}>
          {entry.round !== entries[at - 1]?.round && (
            <h2>{term("game", "round", { round: entry.round })}</h2>
          )}
          <Row
            lead={entry.move?.player && <Marker player={entry.move.player} />}
            note={entry.breaches.length > 0 && t("recorded_anyway")}
            end={entry.breaches.length > 0 && <Icon name="warning" />}
            onClick={() => setOpened(entry)}
          >
            {describeEntry(session, entry)}
          </Row>
        </Fragment>
      ))}
      {opened && (
        <Sheet title={describeEntry(session, opened)} onClose={() => setOpened(null)}>
          <Breaches breaches={opened.breaches} />
          <ChangeList changes={opened.changes} />
        </Sheet>
      )}
    </>
  );
}
