import { navigate } from "../../route";
import { isWatchKey, savedTables, watchKey } from "../../storage";
import { Row } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { t } from "../../words";
import { useTable } from "../session/context";
import { joinRematch, type Rematch, rematchKey, useRematch } from "./rematches";
import "./offer.css";

interface Props {
  rematch: Rematch;
  /** The old table's key on this phone. */
  oldKey: string;
  replace?: boolean;
}

export function RematchRow({ rematch, oldKey, replace }: Props) {
  const isKnown = rematchKey(rematch, oldKey) in savedTables.value;
  const label = isWatchKey(oldKey) ? "watch_rematch" : "join_rematch";
  return (
    <div class="rematch-offer" role="status">
      <Row
        lead={<Icon name="redo" />}
        note={<span class="abridged">{rematch.names.join(", ")}</span>}
        onClick={() => navigate(`/table/${joinRematch(rematch, oldKey)}`, { replace })}
      >
        {t(isKnown ? "go_to_rematch" : label)}
      </Row>
    </div>
  );
}

/** Shown on every tab of a finished table, once anyone has started a rematch. */
export function RematchOffer() {
  const { session } = useTable();
  const key = session.isWatching ? watchKey(session.id) : session.id;
  const rematch = useRematch(session.isOver ? key : undefined);
  return rematch && <RematchRow rematch={rematch} oldKey={key} />;
}
