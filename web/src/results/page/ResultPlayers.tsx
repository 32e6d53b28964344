import type { SelectOptions } from "../../ui/forms/Setting";
import { Icon } from "../../ui/Icon";
import { formatScore } from "../format";
import { sideLabel } from "../model/labels";
import { outcomeOf, sortByRank } from "../model/league";
import type { PlayerResult, Result } from "../model/result";
import { t } from "../words";

export function Outcome({ player, result }: { player: PlayerResult; result: Result }) {
  return (
    <>
      {player.won && <Icon name="score" />}
      <span class="visually-hidden">{t(outcomeOf(player, result))}: </span>
    </>
  );
}

/** The players on one line, winners first. Their sides are shown if `sides` is given. */
export function ResultPlayers({ result, sides }: { result: Result; sides?: SelectOptions }) {
  return (
    <span class="result-players">
      {sortByRank(result.players).map((player, index) => (
        <span key={index} data-won={player.won || undefined}>
          <Outcome {...{ player, result }} />
          {player.name} {formatScore(player, result) && <b>{formatScore(player, result)} </b>}
          {sides && player.side && <small>{sideLabel(player.side, sides)} </small>}
        </span>
      ))}
    </span>
  );
}
