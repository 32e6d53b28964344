import type { Score } from "../../api/types";
import { hasPoints, MANIFESTS } from "../../games/manifests";
import { navigate } from "../../route";
import { Button } from "../../ui/controls";
import { labelOf } from "../../ui/forms/Setting";
import { t, term } from "../../words";
import { rematchOf } from "../rematch/rematches";
import { useTable, useTableData } from "../session/context";
import type { Session } from "../session/session";
import { bgStatsLink, startPlayerRevision } from "./bgStats";
import { loadSides, readParts, readSetupAndRounds } from "./playDetails";

async function loadStartPlayer(session: Session): Promise<string | undefined> {
  const { startPlayer, startPlayerChangesMidRound } = MANIFESTS[session.game];
  const before = startPlayerRevision(await session.history(), startPlayerChangesMidRound);
  if (before === undefined) return undefined;
  return startPlayer?.((await session.get("/tables/{id}", { before })).state);
}

function describeParts(session: Session, score: Score, seat: string): string[] {
  const parts = Object.entries(readParts(session.game, score, seat) ?? {});
  const texts = parts.map(([part, points]) => `${term("part", part)} ${points}`);
  return texts.length > 0 ? [`${session.nameOf(seat)}: ${texts.join(", ")}`] : [];
}

async function loadBgStatsLink(session: Session): Promise<string | undefined> {
  const { game, state, ui, players } = session;
  const [score, last, time, sides, startSeat] = await Promise.all([
    session.get("/tables/{id}/score"),
    session.entry(session.revision),
    session.get("/tables/{id}/time"),
    loadSides(game, state, () => session.history()),
    // The link works without a start player.
    loadStartPlayer(session).catch(() => undefined),
  ]);
  if (!last) return undefined;
  const { map, expansions = [], rounds } = readSetupAndRounds(game, state);
  return bgStatsLink({
    table: session.id,
    game: { id: game, name: term("game", "name"), bggId: ui.bggId, hasPoints: hasPoints(game) },
    names: Object.fromEntries(players.map((player) => [player, session.nameOf(player)])),
    score,
    startSeat,
    roles: sides.map((side) => side && (side.name ?? labelOf(side.id, ui.sides?.()))),
    map: map && labelOf(map, ui.maps?.()),
    comments: [
      expansions.map((id) => labelOf(id, ui.expansions?.())).join(", "),
      rounds ? MANIFESTS[game].roundName(rounds) : "",
      ...players.flatMap((seat) => describeParts(session, score, seat)),
    ].filter(Boolean),
    ended: last.at,
    seconds: time.total,
  });
}

/** The buttons under a final score. */
export function EndActions() {
  const { session } = useTable();
  const link = useTableData(loadBgStatsLink).value;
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
