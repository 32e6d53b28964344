import type { Score } from "../../../api/types";

/** One part of a player's score. `from` and `size` are fractions of the bar's full width. */
export interface Segment {
  part: string;
  points: number;
  from: number;
  size: number;
}

export interface Rank {
  player: string;
  place: number;
  total: number;
  segments: Segment[];
}

interface Ranking {
  /** The parts in which anybody scored. */
  parts: string[];
  /** Where the bars start. Points that were lost lie to its left. */
  zero: number;
  ranks: Rank[];
}

const sum = (figures: number[]) => figures.reduce((all, each) => all + each, 0);

export function partsOf({ scores }: Pick<Score, "scores">): string[] {
  return Object.keys(scores.p1 ?? {}).filter((part) => part !== "total");
}

/** A tie-break picks the winner alone, so the others share a place when their points are level. */
export function ranking({ scores, winners }: Pick<Score, "scores" | "winners">): Ranking {
  const players = Object.keys(scores).sort();
  const points = (player: string, part: string) => scores[player]?.[part] ?? 0;
  const parts = partsOf({ scores }).filter((part) => players.some((each) => points(each, part)));
  const pointsWithSign = (player: string, sign: number) =>
    sum(parts.map((part) => Math.max(sign * points(player, part), 0)));
  const furthest = (sign: number) => Math.max(...players.map((each) => pointsWithSign(each, sign)));
  const span = furthest(-1) + furthest(1) || 1;
  const sortKey = (player: string) =>
    winners.includes(player) ? Infinity : points(player, "total");

  const ranks = players.map((player) => {
    const lost = parts.filter((part) => points(player, part) < 0);
    const gained = parts.filter((part) => points(player, part) > 0);
    let offset = furthest(-1) - pointsWithSign(player, -1);
    const segments = [...lost, ...gained].map((part) => {
      const [from, size] = [offset, Math.abs(points(player, part))];
      offset += size;
      return { part, points: points(player, part), from: from / span, size: size / span };
    });
    const place = 1 + players.filter((other) => sortKey(other) > sortKey(player)).length;
    return { player, place, total: points(player, "total"), segments };
  });
  return { parts, zero: furthest(-1) / span, ranks: ranks.sort((a, b) => a.place - b.place) };
}

export function formatPoints(points: number): string {
  return String(points).replace("-", "−");
}

/** The figures that fit under their segments. `digitWidth` is a fraction of the bar. */
export function captions(segments: Segment[], digitWidth: number): { text: string; at: number }[] {
  // A single part would repeat the total.
  if (segments.length === 1) return [];
  let nextFree = -Infinity;
  return segments.flatMap(({ points, from, size }) => {
    const text = formatPoints(points);
    const half = ((text.length + 0.8) * digitWidth) / 2;
    const at = Math.max(from + size / 2, nextFree + half);
    if (at > from + size) return [];
    nextFree = at + half;
    return [{ text, at }];
  });
}
