import type { Score } from "../../api/types";
import { go } from "../../route";
import { t, term } from "../../words";
import { rematchOf } from "../rematch/offers";
import { useCurrent, useTable } from "../session/context";
import { bgStatsLink } from "./bgStats";

/** What a table does once the game is over. */
export function Afterwards({ score }: { score: Score }) {
  const { session } = useTable();
  const [first, last] =
    useCurrent(() => Promise.all([1, session.revision].map((at) => session.entry(at)))).value ?? [];
  const names = Object.fromEntries(
    session.players.map((player) => [player, session.nameOf(player)]),
  );
  const game = { id: session.game, name: term("game", "name"), bggId: session.ui.bggId };
  return (
    <>
      {!rematchOf(session.id) && (
        <button type="button" class="primary" onClick={() => go(`/rematch/${session.id}`)}>
          {t("rematch")}
        </button>
      )}
      <button type="button" onClick={() => go(`/results/${session.game}`)}>
        {t("results")}
      </button>
      {first && last && (
        <a
          class="file"
          href={bgStatsLink({
            table: session.id,
            game,
            names,
            score,
            began: first.at,
            ended: last.at,
          })}
          target="_blank"
          rel="noreferrer"
        >
          {t("send_to_bg_stats")}
        </a>
      )}
    </>
  );
}
