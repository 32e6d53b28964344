/** Reads the players of one game of a spreadsheet, and decides who won. */

import type { GameId } from "../../../../api/types";
import { hasPoints, MANIFESTS } from "../../../../games/manifests";
import { nameKey } from "../../../model/nameMerges";
import type { PlayerResult, Result } from "../../../model/result";
import { isBlank } from "../../model/isBlank";
import { compact } from "../../model/otherNames";
import { Unusable } from "../../model/reading";
import { addUp, completeParts, parseNumber, readScore } from "../../model/scores";
import { isTie, parseFlag, parseRank, splitList } from "./cellWords";
import type { Role } from "./headings";
import type { Layout, Seat } from "./layout";
import type { Row } from "./rows";

/** One player's cells. */
export class PlayerCells {
  constructor(
    private readonly row: Row,
    readonly seat: Seat,
  ) {}

  get(role: Role): string {
    return this.row.cells[this.seat.columns.get(role) ?? -1] ?? "";
  }

  get name(): string {
    return this.seat.headingName ?? (this.get("name") || this.get("winning_name"));
  }

  isPresent({ isZeroAbsent }: Layout): boolean {
    // A word such as "Lost" shows that the person played. A formula's 0 or FALSE does not.
    const hasOutcome = /^(lost|loss|won|敗|負|勝)/i.test(this.get("won"));
    if (isZeroAbsent && !hasOutcome && parseNumber(this.get("score")) === 0) return false;
    if (this.seat.headingName === undefined) return /[^-–—]/.test(this.name);
    const anchor = (["score", "won", "rank"] as const).find((role) => this.seat.columns.has(role));
    const text = this.get(anchor ?? "score");
    if (anchor === "rank") return parseRank(text) !== undefined;
    return !isBlank(text) || (anchor === "won" && parseFlag(text) !== undefined);
  }
}

function readPlayer(cells: PlayerCells, game: GameId): PlayerResult {
  const partRoles = [...cells.seat.columns.keys()].filter((role) => role.startsWith("part."));
  const parts = partRoles.flatMap((role): [string, number][] => {
    const points = parseNumber(cells.get(role));
    return points === undefined ? [] : [[role.slice("part.".length), points]];
  });
  const addsParts = parts.length > 0 && !cells.seat.columns.has("score");
  const readTotal = () =>
    addsParts ? addUp(parts.map(([, points]) => points)) : readScore(cells.get("score"));
  const total = hasPoints(game) ? readTotal() : undefined;
  const name = isBlank(cells.get("side")) ? undefined : cells.get("side");
  const id = cells.get("side_id") || name;
  return {
    name: cells.name,
    total,
    won: false,
    side: MANIFESTS[game].side && id ? { id, name } : undefined,
    parts: completeParts(parts, total),
  };
}

/** The index of the player whom a winner's cell names, perhaps by an initial or as "Player 2". */
function findNamed(text: string, players: PlayerCells[]): number | undefined {
  const tests = [
    (name: string) => nameKey(name) === nameKey(text),
    (name: string) => compact(name).startsWith(compact(text)),
    (name: string) => compact(text).startsWith(compact(name)),
  ];
  for (const test of tests) {
    const found = players.flatMap(({ name }, index) => (test(name) ? [index] : []));
    if (found.length === 1) return found[0];
  }
  const seat = Number(compact(text).match(/^(?:player|p)?(\d)$/)?.[1]);
  return seat >= 1 && seat <= players.length ? seat - 1 : undefined;
}

/** Whether each player won, if the sheet says so. */
function readStatedWins(players: PlayerCells[], winnerCells: string[]): boolean[] | undefined {
  const named = winnerCells.filter((cell) => !isBlank(cell) && !isTie(cell));
  if (named.length) {
    const winners = named.flatMap((cell) => {
      const isOneName = players.some(({ name }) => nameKey(name) === nameKey(cell));
      return (isOneName ? [cell] : splitList(cell)).map((text) => findNamed(text, players));
    });
    if (winners.includes(undefined)) throw new Unusable("bad_winner", named[0]);
    return players.map((_, index) => winners.includes(index));
  }
  const flags = players.map((cells) => {
    const text = cells.get("won");
    if (parseFlag(text) === undefined && !isBlank(text)) throw new Unusable("bad_winner", text);
    return cells.seat.columns.has("winning_name") || parseFlag(text);
  });
  if (flags.some((flag) => flag !== undefined)) return flags.map(Boolean);
  const ranks = players.map((cells) => parseRank(cells.get("rank")));
  if (ranks.includes(1)) return ranks.map((rank) => rank === 1);
}

/** If the sheet names no winner, the highest score wins, and a tie is shared. */
export function readPlayers(
  cells: PlayerCells[],
  winnerCells: string[],
  { id, game }: Pick<Result, "id" | "game">,
): PlayerResult[] {
  if (cells.length === 0) throw new Unusable("no_players");
  const players = cells.map((each) => readPlayer(each, game));
  const totals = players.flatMap(({ total }) => total ?? []);
  const stated = readStatedWins(cells, winnerCells);
  const isDraw = winnerCells.some(isTie);
  // Zeros under Won may be an unfinished game, unless it has no points, is solo or is from our CSV.
  const isStatedLoss = stated && (id || !hasPoints(game) || players.length === 1);
  if (totals.length === 0 && !stated?.includes(true) && !isDraw && !isStatedLoss) {
    throw new Unusable("no_result");
  }
  if (!stated && players.length === 1) throw new Unusable("solo_unclear");
  const best = Math.max(...totals);
  return players.map((player, index) => ({
    ...player,
    won: stated?.[index] ?? player.total === best,
  }));
}
