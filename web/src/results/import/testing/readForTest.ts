import type { GameId } from "../../../api/types";
import { dayOf } from "../../model/days";
import type { Result } from "../../model/result";
import type { Reading } from "../model/reading";
import { parseFile, readPlays } from "../readers/readFile";
import { type Layout, suggestLayout } from "../readers/spreadsheet/layout";

const samples = import.meta.glob<string>("./samples/*", {
  eager: true,
  query: "?raw",
  import: "default",
});

export function sampleText(name: string): string {
  return samples[`./samples/${name}`] as string;
}

/** Reads a file as a user who accepts every suggestion, apart from `changes`. */
export function readForTest(
  text: string,
  changes: Partial<Layout> = {},
  game: GameId = "mars",
): Reading {
  const file = parseFile(text);
  const layout = suggestLayout(file.kind === "spreadsheet" ? file.rows : [], game);
  return readPlays(file, { ...layout, ...changes }, new Map());
}

export function resultsOf({ plays }: Reading): Result[] {
  return plays.map(({ result }) => result);
}

/** One line for each play. A star marks a winner. */
export function linesOf(reading: Reading): string[] {
  return resultsOf(reading).map(({ began, isDateUnknown, players }) => {
    const outcomes = players.map(({ name, won, total, side }) =>
      [name + (won ? "*" : ""), total, side?.id].filter((part) => part !== undefined).join(" "),
    );
    return `${isDateUnknown ? "?" : dayOf(began)} ${outcomes.join(", ")}`;
  });
}

export function reasonsOf({ leftOut }: Reading): string[] {
  return leftOut.map(({ places, reason }) => `${places} ${reason}`).sort();
}
