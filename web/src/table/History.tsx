import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { StandingMove } from "../api/types";
import { EVERYONE } from "../storage";
import { Row } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Marker } from "../ui/Marker";
import { complain } from "../ui/Notice";
import { Sheet } from "../ui/Sheet";
import { useLoaded } from "../ui/useLoaded";
import { t, term } from "../words";
import { Breaches } from "./Breaches";
import { ChangeList } from "./ChangeList";
import { useCurrent, useTable } from "./context";
import { describeEntry } from "./describe";
import { Workings } from "./Workings";

export function History() {
  const { session, drafts } = useTable();
  const { value, error } = useCurrent((table) => table.history());
  const [opened, setOpened] = useState<StandingMove | null>(null);
  if (!value) return <p>{error?.message ?? t("loading")}</p>;

  const moves = value.toReversed();
  const seat = session.seat.value;
  const own = seat === EVERYONE ? undefined : moves.find(({ move }) => move.player === seat);
  return (
    <>
      {moves.length === 0 && <p>{t("no_history")}</p>}
      {own && own !== moves[0] && (
        <Row
          lead={<Icon name="undo" />}
          note={describeEntry(session, own)}
          onClick={() => drafts.propose({ op: "remove", target: own.revision })}
        >
          {t("take_back_mine")}
        </Row>
      )}
      {moves.map((each, at) => (
        <Fragment key={each.revision}>
          {each.round !== moves[at - 1]?.round && (
            <h2>{term("game", "round", { round: each.round })}</h2>
          )}
          <Row
            lead={each.move.player && <Marker player={each.move.player} />}
            note={each.breaches.length > 0 && t("recorded_anyway")}
            end={each.breaches.length > 0 && <Icon name="warning" />}
            onClick={() => setOpened(each)}
          >
            {describeEntry(session, each)}
          </Row>
        </Fragment>
      ))}
      {opened && <Details standing={opened} onClose={() => setOpened(null)} />}
    </>
  );
}

function Details({ standing, onClose }: { standing: StandingMove; onClose: () => void }) {
  const { session, drafts } = useTable();
  const entry = useLoaded(() => session.entry(standing.entry), [standing]).value;
  const step = entry?.revised.find((each) => each.revision === standing.revision) ?? entry;
  const goBack = (op: "insert" | "replace") => session.goBack(op, standing).then(onClose, complain);
  const remove = () => {
    onClose();
    drafts.propose({ op: "remove", target: standing.revision });
  };
  return (
    <Sheet title={describeEntry(session, standing)} onClose={onClose}>
      <Breaches breaches={standing.breaches} />
      <Workings workings={entry?.workings ?? []} />
      <ChangeList changes={step?.changes ?? []} />
      <div class="columns pinned">
        <button type="button" onClick={() => goBack("insert")}>
          {t("insert_before")}
        </button>
        <button type="button" onClick={() => goBack("replace")}>
          {t("replace")}
        </button>
        <button type="button" onClick={remove}>
          {t("remove")}
        </button>
      </div>
    </Sheet>
  );
}
