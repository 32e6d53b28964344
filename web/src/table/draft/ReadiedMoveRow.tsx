import { useEffect } from "preact/hooks";
import { Button } from "../../ui/controls";
import { IconButton } from "../../ui/Icon";
import { ScrollToTop } from "../../ui/ScrollToTop";
import { isAlreadyDone } from "../outbox/selectors";
import { type Draft, isConfirmed, type Machine } from "../outbox/writes";
import { useTable, useTableData } from "../session/context";
import { moveLabel } from "../session/labels";
import { isOnlyPreviewed, type ReadiedMove, readiedMove } from "../session/outOfTurn";
import { t } from "../words";
import "./readied.css";

/** With its own button, or in the usual way on any phone. */
function wasEntered({ id, move, seen }: ReadiedMove, { writes, discarded, table }: Machine) {
  const since = table.log.filter(({ revision }) => revision > seen);
  const entered = [...writes.filter(isConfirmed), ...discarded, ...since];
  return (
    entered.some((it) => it.id === id) || isAlreadyDone({ kind: "move", move } as Draft, since, [])
  );
}

/** The move that this phone's player readied while waiting. */
export function ReadiedMoveRow() {
  const { session } = useTable();
  const [readied, setReadied] = readiedMove(session);
  const isEntered = readied && wasEntered(readied, session.machine);
  useEffect(() => void (isEntered && setReadied()), [isEntered]);
  if (!readied || isEntered || session.past.value) return null;
  if (readied.move.player !== session.player.value) return null;
  return <JudgedRow key={readied.id} {...readied} onCancel={() => setReadied()} />;
}

function JudgedRow({ id, move, onCancel }: ReadiedMove & { onCancel: () => void }) {
  const { session, writer } = useTable();
  const hasTurn = !isOnlyPreviewed(session, move);
  const { value } = useTableData(async () => {
    const { revision } = session;
    return hasTurn ? { revision, check: await session.check(move) } : undefined;
  }, [hasTurn, JSON.stringify(move)]);
  const check = hasTurn && value?.revision === session.revision ? value.check : undefined;
  const breach = check?.breaches[0]?.message ?? check?.cautions?.[0]?.message;
  const note = breach ?? check?.explanation?.arithmetic;
  const what = check?.summary ?? moveLabel(session, move);
  return (
    <div class={hasTurn ? "inline readied due" : "inline readied"}>
      {/* The move may have been readied from far down. Below the very top, the browser scrolls
          when this row grows, and the row then covers the next line. */}
      <ScrollToTop trigger={id} />
      <Button
        // A new key makes the tap guard protect the button when a tap begins to enter the move.
        key={hasTurn}
        class="row"
        primary={hasTurn && !breach}
        dim={Boolean(breach)}
        aria-busy={hasTurn && value?.revision !== session.revision && session.connected.value}
        onClick={() => writer.enter(move, { id, review: Boolean(breach) })}
      >
        <span class="row-text">
          <small>{t(hasTurn ? "enter_readied" : "readied")}</small>
          <span>{what}</span>
          {note && <small>{note}</small>}
        </span>
      </Button>
      <IconButton icon="close" label={t("cancel_readied")} onClick={onCancel} />
    </div>
  );
}
