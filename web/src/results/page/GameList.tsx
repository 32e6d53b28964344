import { useState } from "preact/hooks";
import { hasPoints } from "../../games/manifests";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { outcomeOf } from "../model/league";
import type { PlayerResult, Result } from "../model/result";
import { t } from "../words";
import { formatDate } from "./formatDate";

const SHOWN_AT_FIRST = 5;

/** Winners first, since a tie-break or a goal may outrank points. */
export function sortByRank<F extends PlayerResult>(players: F[]): F[] {
  return players.toSorted(
    (a, b) => Number(b.won) - Number(a.won) || (b.total ?? 0) - (a.total ?? 0),
  );
}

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
  const [showsAll, setShowsAll] = useState(false);
  const shown = results.slice(showsAll ? 0 : -SHOWN_AT_FIRST).reverse();
  return (
    <div class="league">
      {shown.map((result) => (
        <Button key={result.id} class="result-row" onClick={() => onOpen(result.id)}>
          <small>
            {[formatDate(result.began), outcomeNote(result)].filter(Boolean).join(" · ")}{" "}
          </small>
          <span class="result-players">
            {sortByRank(result.players).map((player) => (
              <span key={player.name} data-won={player.won || undefined}>
                <Outcome {...{ player, result }} />
                {player.name} {hasPoints(result.game) && <b>{player.total} </b>}
              </span>
            ))}
          </span>
        </Button>
      ))}
      {shown.length < results.length && (
        <Button onClick={() => setShowsAll(true)}>
          {t("show_all", { count: results.length })}
        </Button>
      )}
    </div>
  );
}

function outcomeNote({ players }: Result): string | undefined {
  const winners = players.filter(({ won }) => won).length;
  if (players.length === 1) return t(winners ? "goal_reached" : "goal_missed");
  if (winners !== 1) return t(winners ? "shared" : "no_winner");
}
