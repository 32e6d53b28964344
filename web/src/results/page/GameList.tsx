import { Button } from "../../ui/controls";
import { formatResultDate } from "../format";
import type { Result } from "../model/result";
import { t } from "../words";
import { ResultPlayers } from "./ResultPlayers";
import { usePages } from "./usePages";

const SHOWN_AT_FIRST = 5;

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
          <ResultPlayers result={result} />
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
