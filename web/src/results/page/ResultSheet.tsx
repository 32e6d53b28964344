import { complain } from "../../ui/Notice";
import { Sheet } from "../../ui/Sheet";
import { hasPoints } from "../model/games";
import type { Result, Say } from "../model/result";
import type { Sides } from "../model/sides";
import { SideField } from "../sheet/SideField";
import { haveSay } from "../storage/ledger";
import { t } from "../words";
import { dayOf } from "./days";
import { inOrder, Outcome } from "./GameList";

interface Props {
  result: Result;
  sides: Sides;
  onClose: () => void;
}

/** One game of the season, to say who played what or to remove it. */
export function ResultSheet({ result, sides, onClose }: Props) {
  const { id, game, say } = result;
  const tell = (said: Omit<Say, "at">) =>
    haveSay(id, said).catch(() => complain(t("change_not_saved")));
  return (
    <Sheet title={dayOf(result.began)} onClose={onClose}>
      {inOrder(result.players.map((player, seat) => ({ ...player, seat }))).map((player) => (
        <div key={player.seat} class="stack finisher" data-won={player.won || undefined}>
          <h3 class="inline">
            <Outcome {...{ player, result }} />
            <span>{player.name} </span>
            {hasPoints(game) && <b>{player.total}</b>}
          </h3>
          <SideField
            {...{ game, sides }}
            name={player.name}
            value={player.side}
            onChange={(side) => tell({ sides: { ...say?.sides, [player.seat]: side } })}
          />
        </div>
      ))}
      <button
        type="button"
        class={say?.isRemoved ? "primary" : "danger"}
        onClick={() => {
          onClose();
          tell({ isRemoved: !say?.isRemoved });
        }}
      >
        {t(say?.isRemoved ? "put_back" : "remove_result")}
      </button>
    </Sheet>
  );
}
