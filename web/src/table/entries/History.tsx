import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { EffectiveMove, Move, Schemas } from "../../api/types";
import { Button, Row } from "../../ui/controls";
import { showError } from "../../ui/ErrorSheet";
import { Icon } from "../../ui/Icon";
import { Marker } from "../../ui/players/Marker";
import { Sheet } from "../../ui/Sheet";
import { t, term } from "../../words";
import { useTable, useTableData } from "../session/context";
import { Breaches } from "./Breaches";
import { ChangeList } from "./ChangeList";
import { RemedyButton } from "./RemedyButton";
import { Workings } from "./Workings";
import "./history.css";

type Trace = Schemas["WordedTrace"];

export function History() {
  const { session, writer } = useTable();
  const { value, error } = useTableData(() => session.get("/tables/{id}/history"));
  const [selectedRevision, select] = useState<number | null>(null);
  if (!value) return <p>{error?.message ?? t("loading")}</p>;

  const moves = value.moves.toReversed();
  // An inserted move comes early in the game, but has the revision of its amendment.
  const [mine] = moves
    .filter(({ device, revision }) => device === session.device && revision > value.imported)
    .sort((a, b) => b.revision - a.revision);
  const selected = moves.find(({ revision }) => revision === selectedRevision);
  const tracesBefore = (revision: number | null) =>
    value.traces
      .filter((trace) => trace.before === revision)
      .map((trace, index) => <DiscardedMove key={index} trace={trace} />)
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
      {mine && mine !== moves[0] && (
        <Row
          key={mine.revision}
          lead={<Icon name="undo" />}
          note={mine.summary}
          onClick={() => writer.propose({ op: "remove", target: mine.revision }, mine.summary)}
        >
          {t("take_back_mine")}
        </Row>
      )}
      <div class="panel history">
        {tracesBefore(null)}
        {moves.map((step, index) => (
          <Fragment key={`move ${step.revision}`}>
            {step.round !== moves[index - 1]?.round && (
              <h2>{term("game", "round", { round: step.round })}</h2>
            )}
            <Row
              lead={step.move.player && <Marker player={step.move.player} />}
              note={marksOf(step)}
              end={step.breaches.length > 0 && <Icon name="warning" />}
              onClick={() => select(step.revision)}
            >
              {step.summary}
            </Row>
            {tracesBefore(step.revision)}
          </Fragment>
        ))}
      </div>
      {selected && <Details original={selected} onClose={() => select(null)} />}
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
  const { revision, summary } = original;
  const { value, error } = useTableData(() => session.get("/tables/{id}/steps", { revision }));
  const step = value?.steps[0];
  const { Amends } = session.ui;
  const goBack = (op: "insert" | "replace") =>
    session.goBack(op, original).then(onClose, showError);
  const replace = (move: Move) => {
    onClose();
    writer.propose({ op: "replace", target: revision, move }, summary);
  };
  const remove = () => {
    onClose();
    writer.propose({ op: "remove", target: revision }, summary);
  };
  return (
    <Sheet title={summary} onClose={onClose}>
      <Breaches breaches={original.breaches} />
      <RemedyButton marked={original} onPick={replace} />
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
