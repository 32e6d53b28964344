import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { EffectiveMove, Schemas } from "../../api/types";
import { Button, Row } from "../../ui/controls";
import { showError } from "../../ui/ErrorSheet";
import { Icon } from "../../ui/Icon";
import { Marker } from "../../ui/players/Marker";
import { Sheet } from "../../ui/Sheet";
import { t, term } from "../../words";
import { useTable, useTableData } from "../session/context";
import { Breaches } from "./Breaches";
import { ChangeList } from "./ChangeList";
import { Workings } from "./Workings";
import "./history.css";

type Trace = Schemas["WordedTrace"];

export function History() {
  const { session, writer } = useTable();
  const { value, error } = useTableData(() => session.get("/tables/{id}/history"));
  const [opened, setOpened] = useState<number | null>(null);
  if (!value) return <p>{error?.message ?? t("loading")}</p>;

  const moves = value.moves.toReversed();
  // An inserted move comes early in the game, but has the revision of its amendment.
  const [own] = moves
    .filter(({ device, revision }) => device === session.device && revision > value.imported)
    .sort((a, b) => b.revision - a.revision);
  const shown = moves.find(({ revision }) => revision === opened);
  const tracesBefore = (revision: number | null) =>
    value.traces
      .filter((trace) => trace.before === revision)
      .map((trace, at) => <DiscardedMove key={at} trace={trace} />)
      .reverse();
  const marksOf = ({ revision, breaches }: EffectiveMove) =>
    [
      value.inserted.includes(revision) && t("mark_inserted"),
      value.replaced.includes(revision) && t("mark_replaced"),
      breaches.length > 0 && t("recorded_anyway"),
    ]
      .filter(Boolean)
      .join(" · ");

  return (
    <>
      {moves.length + value.traces.length === 0 && <p>{t("no_history")}</p>}
      {own && own !== moves[0] && (
        <Row
          key={own.revision}
          lead={<Icon name="undo" />}
          note={own.summary}
          onClick={() => writer.propose({ op: "remove", target: own.revision }, own.summary)}
        >
          {t("take_back_mine")}
        </Row>
      )}
      <div class="panel ledger">
        {tracesBefore(null)}
        {moves.map((each, at) => (
          <Fragment key={`move ${each.revision}`}>
            {each.round !== moves[at - 1]?.round && (
              <h2>{term("game", "round", { round: each.round })}</h2>
            )}
            <Row
              lead={each.move.player && <Marker player={each.move.player} />}
              note={marksOf(each)}
              end={each.breaches.length > 0 && <Icon name="warning" />}
              onClick={() => setOpened(each.revision)}
            >
              {each.summary}
            </Row>
            {tracesBefore(each.revision)}
          </Fragment>
        ))}
      </div>
      {shown && <Details original={shown} onClose={() => setOpened(null)} />}
    </>
  );
}

function DiscardedMove({ trace }: { trace: Trace }) {
  return (
    <p class="trace">
      <s>{trace.summary}</s> <small>{t(`fate_${trace.fate}`)}</small>
    </p>
  );
}

function Details({ original, onClose }: { original: EffectiveMove; onClose: () => void }) {
  const { session, writer } = useTable();
  const { revision } = original;
  const { value, error } = useTableData(() => session.get("/tables/{id}/steps", { revision }));
  const step = value?.steps[0];
  const { Amends } = session.ui;
  const what = original.summary;
  const goBack = (op: "insert" | "replace") =>
    session.goBack(op, original).then(onClose, showError);
  const remove = () => {
    onClose();
    writer.propose({ op: "remove", target: original.revision }, what);
  };
  return (
    <Sheet title={what} onClose={onClose}>
      <Breaches breaches={original.breaches} />
      {!step && error && <p>{error.message}</p>}
      {step && Amends && <Amends original={original} changes={step.changes} onClose={onClose} />}
      <Workings workings={step?.explanation.workings} />
      <ChangeList changes={step?.explanation.changes} />
      <div class="columns pinned">
        <Button onClick={() => goBack("insert")}>{t("insert_before")}</Button>
        <Button onClick={() => goBack("replace")}>{t("replace")}</Button>
        <Button onClick={remove}>{t("remove")}</Button>
      </div>
    </Sheet>
  );
}
