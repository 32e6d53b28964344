import "../../../stubBrowser";
import { describe, expect, test } from "vitest";
import { groupBy } from "../../../lists";
import { normalizeResults, rankLeague } from "../../model/league";
import type { Result } from "../../model/result";
import { linesOf, readForTest, reasonsOf, resultsOf, sampleText } from "../testing/readForTest";
import expected from "../testing/samples/expected.json";

function totalsOf(results: Result[]) {
  const rows = rankLeague(normalizeResults(results), ({ name }) => name).map(
    ({ name, plays, wins, average }) => [
      name,
      { plays, wins, average: average === undefined ? null : Number(average.toFixed(2)) },
    ],
  );
  return rows.length ? Object.fromEntries(rows) : undefined;
}

test.each([
  ["BGStatsExport.json", ["4 ignored", "6 other_game"]],
  ["row-per-game.csv", ["8 not_a_game", "9 not_a_game"]],
  ["row-per-player.csv", ["14,15 no_result"]],
  ["lists-in-cells.csv", ["2 no_players", "3 no_players", "4 no_players", "5 no_players"]],
] as const)("%s gives its expected totals", (name, reasons) => {
  const reading = readForTest(sampleText(name));
  const byGame = [...groupBy(resultsOf(reading), ({ game }) => game)].map(([game, results]) => [
    game,
    {
      games: results.length,
      players: totalsOf(results.filter(({ players }) => players.length > 1)),
      solo: totalsOf(results.filter(({ players }) => players.length === 1)),
    },
  ]);
  expect(Object.fromEntries(byGame)).toEqual(expected.files[name].byGame);
  expect(reasonsOf(reading)).toEqual(reasons);
});

test.each([
  [sampleText("blocks.log"), "We can read a spreadsheet"],
  ['{"plays": 3}', "We can read a spreadsheet"],
  [sampleText("BGStatsExport.json").slice(0, 900), "cut short"],
  ['{"format": "tablekeeper-phone"}', "backup"],
  [" \n", "empty"],
  ["a\0,\0b\0", "CSV UTF-8"],
  ['Player,Score\nAda,1\n"Ben,2\nCy,3', "Row 3 has a quotation mark"],
])("file %# is refused with its cause", (text, message) => {
  expect(() => readForTest(text)).toThrow(message);
});

describe.each(["row-per-game.csv", "row-per-player.csv"])("%s", (name) => {
  const clean = sampleText(name).replaceAll("More money, so", "More money so");
  const withDates = (format: string) => clean.replace(/(\d{4})-(\d\d)-(\d\d)/g, format);
  test.each(
    Object.entries({
      semicolons: clean.replaceAll(",", ";").replace(/(\d)\.(\d)/g, "$1,$2"),
      tabs: clean.replaceAll(",", "\t"),
      "a title": `Our games, since 2022\nSaved,2024-11-01\n\n${clean}`,
      "blank rows": clean.replaceAll("\n", "\r\n,,,\r\n\r\n"),
      "Japanese dates": withDates("$1年$2月$3日"),
      "day first": withDates("$3.$2.$1"),
      "month first": withDates("$2/$3/$1 7:30 PM"),
    }),
  )("gives the same plays with %s", (_, text) => {
    expect(linesOf(readForTest(text))).toEqual(linesOf(readForTest(clean)));
  });
});

test("a BG Stats play keeps its details", () => {
  const [first, second] = resultsOf(readForTest(sampleText("BGStatsExport.json")));
  expect(first?.players[1]?.parts).toEqual({
    ...{ terraform_rating: 31, awards: 5, milestones: 0 },
    ...{ greeneries: 6, cities: 5, cards: 30 },
  });
  expect(first?.expansions).toBeUndefined();
  expect(second).toMatchObject({
    ...{ map: "Hellas", expansions: ["prelude"], rounds: 10, seconds: 140 * 60 },
    ...{ began: new Date(2025, 10, 8, 14, 20, 5).getTime(), isSeatOrderUnknown: true },
  });
});

test("a damaged BG Stats play is left out, and a bot is no player", () => {
  const file = JSON.parse(sampleText("BGStatsExport.json"));
  file.plays[0].playerScores[0].score = "alert(1)";
  file.plays[1].playDate = "11/08/2025";
  file.plays[2] = null;
  file.players[2].metaData = '{"isNpc":1}';
  const reading = readForTest(JSON.stringify(file));
  expect(reasonsOf(reading).slice(0, 3)).toEqual(["1 bad_score", "2 bad_date", "3 other_game"]);
  expect(linesOf(reading)[1]).toBe("2026-03-07 Cy 23 Mothra, 千代* 31 King Ghidorah");
});

test("a BG Stats title without a known id is asked about", () => {
  const file = JSON.parse(sampleText("BGStatsExport.json"));
  Object.assign(file.games[0], { name: "Insecta", bggId: 1246 });
  Object.assign(file.games[1], { bggId: 256159 });
  const reading = readForTest(JSON.stringify(file));
  expect(reading.unknownTitles).toEqual(["Insecta"]);
  expect(resultsOf(reading).map(({ game }) => game)).toEqual(["mars", "mars", "mars", "mars"]);
});

test("a play logged under an expansion is a repeat only if the base play has its scores", () => {
  const play = (gameRefId: number, ...scores: (string | null)[]) => ({
    ...{ gameRefId, playDate: "2026-01-17 10:00:00" },
    playerScores: scores.map((score, seat) => ({ playerRefId: 1, score, winner: seat === 0 })),
  });
  const file = {
    games: [167791, 247030].map((bggId, id) => ({ id, bggId })),
    players: [{ id: 1, name: "Guest", isAnonymous: true }],
    plays: [play(0, "44+9+", "7.5"), play(1, "53", "7.5"), play(1, null, ""), play(1, "90", "-4")],
  };
  const reading = readForTest(JSON.stringify(file));
  expect(linesOf(reading)).toEqual([
    "2026-01-17 Guest* 53, Guest 7.5",
    "2026-01-17 Guest* 90, Guest -4",
  ]);
  expect(reasonsOf(reading)).toEqual(["2 repeated", "3 repeated"]);
});
