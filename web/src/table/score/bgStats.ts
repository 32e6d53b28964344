import type { Score } from "../../api/types";

export interface FinishedPlay {
  table: string;
  game: { id: string; name: string; bggId?: number; hasPoints: boolean };
  names: Record<string, string>;
  score: Pick<Score, "scores" | "winners">;
  /** The seat that began, if the table knows. */
  starter?: string;
  /** When the first and last entries were made, in UTC. */
  began: string;
  ended: string;
}

/** A link that hands the play to the BG Stats app. Nothing is sent until it is tapped. */
export function bgStatsLink(finished: FinishedPlay): string {
  const { table, game, names, score, starter, began, ended } = finished;
  const play = {
    sourceName: "Tablekeeper",
    sourcePlayId: table,
    playDate: ended.replace("T", " ").replace("Z", ""),
    durationMin: Math.round((Date.parse(ended) - Date.parse(began)) / 60_000),
    game: {
      name: game.name,
      sourceGameId: game.id,
      bggId: game.bggId,
      highestWins: true,
      noPoints: !game.hasPoints,
    },
    players: Object.entries(names).map(([seat, name]) => ({
      name,
      // The app matches players across plays by this, and a name is all that lasts here.
      sourcePlayerId: name,
      winner: score.winners.includes(seat),
      startPlayer: seat === starter,
      score: game.hasPoints ? score.scores[seat]?.total : undefined,
    })),
  };
  return `https://app.bgstatsapp.com/createPlay.html?data=${encodeURIComponent(JSON.stringify(play))}`;
}
