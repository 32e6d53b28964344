import type { ChangeText } from "../../api/types";
import { Marker } from "../../ui/players/Marker";
import { t } from "../../words";
import { parseKey } from "../model/changes";
import { useTable } from "../session/context";

interface Props {
  changes?: ChangeText[];
  withoutReasons?: boolean;
}

/** Every value that changed, and why. */
export function ChangeList({ changes = [], withoutReasons }: Props) {
  const { session } = useTable();
  return (
    <ul class="changes">
      {changes.map(({ key, text, reason, shortfall }, index) => {
        const { player } = parseKey(key);
        return (
          <li key={index}>
            <span>
              {player && <Marker player={player} />}
              {player && <span class="visually-hidden">{session.nameOf(player)}</span>} {text}{" "}
              {shortfall > 0 && (
                <strong class="marked">{t("shortfall", { amount: shortfall })}</strong>
              )}
            </span>
            {!withoutReasons && <small>{reason}</small>}
          </li>
        );
      })}
    </ul>
  );
}
