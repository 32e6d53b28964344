import { hasPoints } from "../../games/manifests";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { outcomeOf, sortByRank } from "../model/league";
import type { PlayerResult, Result } from "../model/result";
import { t } from "../words";
import { formatResultDate } from "./formatDate";
import { formatNumber } from "./formatNumber";
import { usePages } from "./usePages";

const SHOWN_AT_FIRST = 5;

export function Outcome({ player, result }: { player: PlayerResult; result: Result }) {
  return (
    <>
      {player.won && <Icon name="score" />}
      <span class="visually-hidden">{t(outcomeOf(player, result))}: </span>
    </>
  );
}

/** Newest first. */
export function GameList({ results, onOpen }: { results: Result[]; onOpen: (id: string) => void }) {
  const { shown, moreButton } = usePages(results.toReversed(), SHOWN_AT_FIRST);
  return (
    <div class="league">
      {shown.map((result) => (
        <Button key={result.id} class="result-row" onClick={() => onOpen(result.id)}>
          <small>
            {[formatResultDate(result), outcomeNote(result)].filter(Boolean).join(" · ")}{" "}
          </small>
          <span class="result-players">
            {sortByRank(result.players).map((player) => (
              <span key={player.name} data-won={player.won || undefined}>
                <Outcome {...{ player, result }} />
                {player.name}{" "}
                {hasPoints(result.game) && player.total !== undefined && (
                  <b>{formatNumber(player.total)} </b>
                )}
              </span>
            ))}
          </span>
        </Button>
      ))}
      {moreButton}
    </div>
  );
}

function outcomeNote({ players }: Result): string | undefined {
  const winners = players.filter(({ won }) => won).length;
  if (players.length === 1) return t(winners ? "goal_reached" : "goal_missed");
  if (winners !== 1) return t(winners ? "shared" : "no_winner");
}
