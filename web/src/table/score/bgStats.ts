import type { EffectiveMove, Score } from "../../api/types";

interface FinishedPlay {
  table: string;
  game: { id: string; name: string; bggId?: number; hasPoints: boolean };
  names: Record<string, string>;
  score: Pick<Score, "scores" | "winners">;
  /** The start player's seat, if known. */
  startSeat?: string;
  /** What each player played as, in seat order. */
  roles: (string | undefined)[];
  map?: string;
  /** Lines for what the link has no field for, such as the expansions. */
  comments: string[];
  /** When the last entry was made, in UTC. */
  ended: string;
  /** The playing time, without long pauses. */
  seconds: number;
}

/**
 * A link that hands the play to the BG Stats app. Nothing is sent until it is tapped. Unknown texts
 * are sent empty, because its Android app is reported to reject a play that lacks a field.
 */
export function bgStatsLink(finished: FinishedPlay): string {
  const { table, game, names, score, startSeat, roles, map, comments, ended, seconds } = finished;
  const play = {
    sourceName: "Tablekeeper",
    sourcePlayId: table,
    playDate: ended.replace("T", " ").replace("Z", ""),
    durationMin: Math.round(seconds / 60),
    location: "",
    board: map ?? "",
    comments: comments.join("\n"),
    game: {
      name: game.name,
      sourceGameId: game.id,
      bggId: game.bggId,
      highestWins: true,
      noPoints: !game.hasPoints,
    },
    players: Object.entries(names).map(([seat, name], index) => ({
      name,
      // BG Stats matches players by this id, and only names last from one table to the next.
      sourcePlayerId: name,
      winner: score.winners.includes(seat),
      startPlayer: seat === startSeat,
      score: game.hasPoints ? score.scores[seat]?.total : undefined,
      role: roles[index] ?? "",
    })),
  };
  return `https://app.bgstatsapp.com/createPlay.html?data=${encodeURIComponent(JSON.stringify(play))}`;
}

/** The state before this revision shows who started. A game entered after round 1 has none. */
export function startPlayerRevision(
  history: EffectiveMove[],
  changesMidRound = false,
): number | undefined {
  const firstRound = history.filter(({ round }) => round === 1);
  const move = changesMidRound
    ? firstRound.find(({ move }) => move.type !== "adjust" && move.type !== "house_rule")
    : firstRound.at(-1);
  return move?.revision;
}
