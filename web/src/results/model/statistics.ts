/** One player's figures over many results. The results are normalized, so oldest first. */

import { averageOf } from "./league";
import { listParts, type PlayerResult, type Result } from "./result";

interface Play {
  result: Result;
  player: PlayerResult;
}

function playsOf(results: Result[], name: string): Play[] {
  return results.flatMap((result) => {
    const player = result.players.find((other) => other.name === name);
    return player ? { result, player } : [];
  });
}

interface HeadToHead {
  opponent: string;
  ahead: number;
  level: number;
  behind: number;
}

/** Two winners are level, and so are two others whose scores are equal or unknown. */
function compareFinish(player: PlayerResult, other: PlayerResult) {
  if (player.won !== other.won) return player.won ? "ahead" : "behind";
  if (player.won || player.total === undefined || other.total === undefined) return "level";
  if (player.total === other.total) return "level";
  return player.total > other.total ? "ahead" : "behind";
}

/** How often the player finished ahead of each opponent. The most frequent opponent is first. */
export function listHeadToHeads(results: Result[], name: string): HeadToHead[] {
  const records = new Map<string, HeadToHead>();
  for (const { result, player } of playsOf(results, name)) {
    for (const other of result.players.filter((other) => other !== player)) {
      const opponent = other.name;
      const record = records.get(opponent) ?? { opponent, ahead: 0, level: 0, behind: 0 };
      record[compareFinish(player, other)]++;
      records.set(opponent, record);
    }
  }
  const countGames = ({ ahead, level, behind }: HeadToHead) => ahead + level + behind;
  return [...records.values()].sort((a, b) => countGames(b) - countGames(a));
}

interface PersonalBest {
  kind: "score" | "margin" | "streak" | "rounds" | "part";
  part?: string;
  figure: number;
  /** The first game in which the player reached the figure. */
  result: Result;
}

function winningMargin({ result, player }: Play): number | undefined {
  const others = result.players.filter((other) => other !== player).map(({ total }) => total);
  if (!player.won || player.total === undefined || others.includes(undefined)) return undefined;
  const margin = player.total - Math.max(...(others as number[]));
  return others.length > 0 && margin > 0 ? margin : undefined;
}

export function listPersonalBests(results: Result[], name: string): PersonalBest[] {
  const plays = playsOf(results, name);
  const findBest = (kind: PersonalBest["kind"], figureOf: (play: Play) => number | undefined) => {
    const direction = kind === "rounds" ? -1 : 1;
    let best: PersonalBest | undefined;
    for (const play of plays) {
      const figure = figureOf(play);
      if (figure !== undefined && (!best || direction * (figure - best.figure) > 0))
        best = { kind, figure, result: play.result };
    }
    return best ? [best] : [];
  };
  let streak = 0;
  const extendStreak = ({ player }: Play) => {
    streak = player.won ? streak + 1 : 0;
    return streak || undefined;
  };
  const findBestPart = (part: string) =>
    findBest("part", ({ player }) => player.parts?.[part] || undefined).map((best) => ({
      ...best,
      part,
    }));
  return [
    ...findBest("score", ({ player }) => player.total),
    ...findBest("margin", winningMargin),
    ...findBest("streak", extendStreak),
    ...findBest("rounds", ({ result, player }) => (player.won ? result.rounds : undefined)),
    ...listParts(plays.map(({ player }) => player)).flatMap(findBestPart),
  ];
}

interface PartAverage {
  part: string;
  own: number;
  /** Of the opponents in the same games. Missing in solo games. */
  others?: number;
}

/** Uses the plays whose parts are known. A part that one of them lacks counts as 0 there. */
export function averageParts(results: Result[], name: string) {
  const plays = playsOf(results, name).filter(({ player }) => player.parts);
  const own = plays.map(({ player }) => player);
  const others = plays.flatMap(({ result, player }) =>
    result.players.filter((other) => other !== player && other.parts),
  );
  const averages = listParts(own).map((part): PartAverage => {
    const average = (players: PlayerResult[]) =>
      averageOf(players.map(({ parts }) => parts?.[part] ?? 0));
    return { part, own: average(own) ?? 0, others: average(others) };
  });
  return { playCount: plays.length, averages };
}

const MAX_CHART_STEPS = 16;
const MIN_WINDOW_SIZE = 5;

interface MovingAverages {
  /** How many of a player's latest plays each value is the average of. */
  windowSize: number;
  /** The time of the last game of each step. */
  times: number[];
  /** By name and then by step. A value is missing if the player did not play during that step. */
  values: (number | undefined)[][];
}

/** A long history is split into steps that have equal numbers of games. */
export function listMovingAverages(
  results: Result[],
  names: string[],
  figureOf: (player: PlayerResult) => number | undefined,
): MovingAverages {
  const dated = results.filter(({ isDateUnknown }) => !isDateUnknown);
  const gamesPerStep = Math.ceil(dated.length / MAX_CHART_STEPS);
  const windowSize = Math.max(MIN_WINDOW_SIZE, gamesPerStep);
  const steps: Result[][] = [];
  for (let end = dated.length; end > 0; end -= gamesPerStep)
    steps.unshift(dated.slice(Math.max(end - gamesPerStep, 0), end));
  const values = names.map((name) => {
    const figures: number[] = [];
    return steps.map((games) => {
      const added = playsOf(games, name).flatMap(({ player }) => figureOf(player) ?? []);
      figures.push(...added);
      return added.length > 0 ? averageOf(figures.slice(-windowSize)) : undefined;
    });
  });
  return { windowSize, times: steps.map((games) => games.at(-1)?.began ?? 0), values };
}
