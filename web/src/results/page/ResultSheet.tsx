import { hasPoints } from "../../games/manifests";
import { Button } from "../../ui/controls";
import { showError } from "../../ui/ErrorSheet";
import { Sheet } from "../../ui/Sheet";
import type { Result, UserEdit } from "../model/result";
import type { Sides } from "../model/sides";
import { SideField } from "../sheet/SideField";
import { editResult } from "../storage/resultStore";
import { t } from "../words";
import { formatDate } from "./formatDate";
import { Outcome, sortByRank } from "./GameList";

interface Props {
  result: Result;
  sides: Sides;
  onClose: () => void;
}

/** Shows one result, and lets the user set the sides or remove it. */
export function ResultSheet({ result, sides, onClose }: Props) {
  const { id, game, say } = result;
  const saveEdit = (edit: Omit<UserEdit, "at">) =>
    editResult(id, edit).catch(() => showError(t("change_not_saved")));
  return (
    <Sheet title={formatDate(result.began)} onClose={onClose}>
      {sortByRank(result.players.map((player, seat) => ({ ...player, seat }))).map((player) => (
        <div key={player.seat} class="stack panel result-player" data-won={player.won || undefined}>
          <h3 class="inline">
            <Outcome {...{ player, result }} />
            <span>{player.name} </span>
            {hasPoints(game) && <b>{player.total}</b>}
          </h3>
          <SideField
            {...{ game, sides }}
            name={player.name}
            value={player.side}
            onChange={(side) => saveEdit({ sides: { ...say?.sides, [player.seat]: side } })}
          />
        </div>
      ))}
      <Button
        class={say?.isRemoved ? "primary" : "danger"}
        onClick={() => {
          onClose();
          saveEdit({ isRemoved: !say?.isRemoved });
        }}
      >
        {t(say?.isRemoved ? "put_back" : "remove_result")}
      </Button>
    </Sheet>
  );
}
