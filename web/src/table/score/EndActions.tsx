import type { Score } from "../../api/types";
import { hasPoints, MANIFESTS } from "../../games/manifests";
import { navigate } from "../../route";
import { Button } from "../../ui/controls";
import { t, term } from "../../words";
import { rematchOf } from "../rematch/rematches";
import { useTable, useTableData } from "../session/context";
import type { Session } from "../session/session";
import { bgStatsLink, startPlayerRevision } from "./bgStats";

async function loadStartPlayer(session: Session): Promise<string | undefined> {
  const { startPlayer, startPlayerChangesMidRound } = MANIFESTS[session.game];
  const before = startPlayerRevision(await session.history(), startPlayerChangesMidRound);
  if (before === undefined) return undefined;
  return startPlayer?.((await session.get("/tables/{id}", { before })).state);
}

/** The buttons under a final score. */
export function EndActions({ score }: { score: Score }) {
  const { session } = useTable();
  const [first, last, startSeat] =
    useTableData(() =>
      Promise.all([
        session.entry(1),
        session.entry(session.revision),
        // The link works without a start player.
        loadStartPlayer(session).catch(() => undefined),
      ]),
    ).value ?? [];
  const names = Object.fromEntries(
    session.players.map((player) => [player, session.nameOf(player)]),
  );
  const game = {
    id: session.game,
    name: term("game", "name"),
    bggId: session.ui.bggId,
    hasPoints: hasPoints(session.game),
  };
  const play = { table: session.id, game, names, score, startSeat };
  const link = first && last && bgStatsLink({ ...play, began: first.at, ended: last.at });
  return (
    <>
      {!rematchOf(session.id) && (
        <Button primary onClick={() => navigate(`/rematch/${session.id}`)}>
          {t("rematch")}
        </Button>
      )}
      <Button onClick={() => navigate(`/results/${session.game}`)}>{t("results")}</Button>
      {link && (
        <a class="file" href={link} target="_blank" rel="noreferrer">
          {t("send_to_bg_stats")}
        </a>
      )}
    </>
  );
}
