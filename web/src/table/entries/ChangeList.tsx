import type { Change, State } from "../../api/types";
import { Marker } from "../../ui/players/Marker";
import { t } from "../../words";
import { parseKey } from "../model/changes";
import { useTable } from "../session/context";
import { describeChange, describeReason } from "../session/describe";

interface Props {
  changes: Change[];
  bare?: boolean;
  /** Where the reasons' cards are named, if not in the table's state. */
  state?: State;
}

/** Every number that changed and, unless `bare`, why. */
export function ChangeList({ changes, bare, state }: Props) {
  const { session } = useTable();
  return (
    <ul class="changes">
      {changes.map((change, at) => {
        const text = describeChange(session, change);
        const { player } = parseKey(change.key);
        const short = change.shortfall > 0 && t("shortfall", { amount: change.shortfall });
        return (
          text && (
            <li key={at}>
              <span>
                {player && <Marker player={player} />}
                {player && <span class="visually-hidden">{session.nameOf(player)}</span>} {text}{" "}
                {short && <strong class="marked">{short}</strong>}
              </span>
              {!bare && <small>{describeReason(session, change.why, state)}</small>}
            </li>
          )
        );
      })}
    </ul>
  );
}
