import { navigate } from "../../route";
import { isWatchKey, savedTables, watchKey } from "../../storage";
import { Row } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { t } from "../../words";
import { useTable } from "../session/context";
import { accept, keyOf, type Rematch, useRematch } from "./offers";
import "./offer.css";

interface Props {
  rematch: Rematch;
  /** The old table's key on this phone. */
  after: string;
  replace?: boolean;
}

export function Offer({ rematch, after, replace }: Props) {
  const isKnown = keyOf(rematch, after) in savedTables.value;
  const label = isWatchKey(after) ? "watch_rematch" : "join_rematch";
  return (
    <div class="rematch-offer" role="status">
      <Row
        lead={<Icon name="redo" />}
        note={rematch.names.join(", ")}
        onClick={() => navigate(`/table/${accept(rematch, after)}`, { replace })}
      >
        {t(isKnown ? "go_to_rematch" : label)}
      </Row>
    </div>
  );
}

/** Shown on every tab of a finished table, once anyone has started a rematch. */
export function RematchOffer() {
  const { session } = useTable();
  const key = session.watching ? watchKey(session.id) : session.id;
  const rematch = useRematch(session.isOver ? key : undefined);
  return rematch && <Offer rematch={rematch} after={key} />;
}
