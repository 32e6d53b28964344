import "../../../../stubBrowser";
import { afterEach, expect, test } from "vitest";
import { chosenLanguage } from "../../../../words";
import { toCsv } from "../../../model/csv";
import { toCsvRows } from "../../../model/csvLayout";
import { labelsOf } from "../../../model/labels";
import { makeResult } from "../../../testing/makeResult";
import { linesOf, readForTest, reasonsOf, resultsOf, sampleText } from "../../testing/readForTest";

const read = (rows: string) => readForTest(rows.replaceAll(" / ", "\n"));
const TWO_GAMES = ["2024-09-07 Ada* 87, Ben 80", "2024-09-14 Ada 70, Ben* 95"];

afterEach(() => {
  chosenLanguage.value = null;
});

test.each(
  Object.entries({
    "other words":
      "When,Who,VP / 7 Sep 2024,Ada,87 / 7 Sep 2024,Ben,80 / 14 Sep 2024,Ada,70 / 14 Sep 2024,Ben,95",
    Japanese:
      "日付,名前,得点,順位 / 2024/9/7,Ada,８７,1位 / 2024/9/7,Ben,80点,2位 / 2024/9/14,Ada,70,2位 / 2024/9/14,Ben,95,1位",
    "an unknown language":
      "Päivä;Pelaaja;Kortit;Pisteet / 7.9.2024;Ada;20;87 / 7.9.2024;Ben;9;80 / 14.9.2024;Ada;5;70 / 14.9.2024;Ben;30;95",
    "no headings":
      "1,2024-09-07,Ada,87 / 1,2024-09-07,Ben,80 / 2,2024-09-14,Ada,70 / 2,2024-09-14,Ben,95",
    "pairs with no headings": "2024-09-07,Ada,87,Ben,80 / 2024-09-14,Ada,70,Ben,95",
    "merged cells":
      "Game,Date,Player,Score / 1,2024-09-07,Ada,87 / ,,Ben,80 / 2,2024-09-14,Ada,70 / ,,Ben,95",
    "merged dates": "Date,Player,Score / 2024-09-07,Ada,87 / ,Ben,80 / 2024-09-14,Ada,70 / ,Ben,95",
    "rows sorted by player":
      "Player,Date,Score / Ada,2024-09-07,87 / Ada,2024-09-14,70 / Ben,2024-09-07,80 / Ben,2024-09-14,95",
    "numbered rows":
      "No.,Date,Name,Points / 1,2024-09-07,Ada,87 / 2,2024-09-07,Ben,80 / 3,2024-09-14,Ada,70 / 4,2024-09-14,Ben,95",
    "a running sum":
      "Date,Player,TR,Score,Season total / 2024-09-07,Ada,40,87,87 / 2024-09-07,Ben,30,80,80 / 2024-09-14,Ada,33,70,157 / 2024-09-14,Ben,41,95,175",
    "only parts":
      "Date,Player,TR,Card points / 2024-09-07,Ada,40,47 / 2024-09-07,Ben,30,50 / 2024-09-14,Ada,33,37 / 2024-09-14,Ben,41,54",
    "absent players":
      "Date,Ada,Ben,Cy,Dev,Notes / 2024-09-07,87,80,0,,fun / 2024-09-14,70,95,-,0,late",
    "names beside running totals":
      "Date,Ada,Ben,Ada Total,Ben Total / 2024-09-07,87,80,87,80 / 2024-09-14,70,95,157,175",
    "parts beside totals":
      "Date,Ada TR,Ada Total,Ben TR,Ben Total / 2024-09-07,40,87,30,80 / 2024-09-14,33,70,41,95",
    "Japanese names in headings":
      "日付,Adaの得点,Benの得点,勝者 / 2024/9/7(土),87,80,Ada / 2024/9/14(土),70,95,Ben",
    pairs:
      "Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3 / 2024-09-07,Ada,87,Ben,80,, / 2024-09-14,Ada,70,Ben,95,,",
    "names before scores":
      "Date,P1,P2,P1 Score,P2 Score,Winner / 2024-09-07,Ada,Ben,87,80,P1 / 2024-09-14,Ada,Ben,70,95,B",
    "repeated headings":
      "Date,Player,Score,Player,Score / 2024-09-07,Ada,87,Ben,80 / 2024-09-14,Ada,70,Ben,95",
    "two rows of headings":
      ",Ada,,Ben, / Date,TR,Score,TR,Score / 2024-09-07,40,87,30,80 / 2024-09-14,33,70,41,95",
    "a place and a maximum":
      "Date,Pub,Ada,Ben,Max / 2024-09-07,Fox,87,80,87 / 2024-09-14,Bell,70,95,95",
    "a form's times":
      "Timestamp,Your name,Your score / 9/7/2024 22:01,Ada,87 / 9/7/2024 22:02,Ben,80 / 9/14/2024 21:00,Ada,70 / 9/14/2024 21:05,Ben,95",
    "a league table and a note":
      "Date,Player,Score,,Player,Wins / 2024-09-07,Ada,87,,Ada,1 / 2024-09-07,Ben,80,,Ben,1 / 2024-09-14,Ada,70 / 2024-09-14,Ben,95 / ,Ask Cy next time",
    "the map on one row":
      "Date,Map,Player,Score / 2024-09-07,Hellas,Ada,87 / 2024-09-07,,Ben,80 / 2024-09-14,Hellas,Ada,70 / 2024-09-14,,Ben,95",
    "German months and a duration":
      "Datum;Ada;Ben;Generationen;Dauer / 7. September 2024;87;80;11;120 / 14. Sept. 2024;70;95;12;150",
    "weekdays before the dates": "Day,Date,Ada,Ben / Sat,2024-09-07,87,80 / Sat,2024-09-14,70,95",
    "a date in three columns": "Year,Month,Day,Ada,Ben / 2024,9,7,87,80 / 2024,9,14,70,95",
    "a date in three columns, with the month's name":
      "Day,Month,Year,Player,Score / 7,Sep,24,Ada,87 / ,,,Ben,80 / 14,Sep,24,Ada,70 / ,,,Ben,95",
    "a date in three Japanese columns": "年,月,日,Ada,Ben / 2024,9,7,87,80 / 2024年,9月,14,70,95",
    "a year and a month beside the whole date":
      "Year,Month,Date,Ada,Ben / 2024,9,2024-09-07,87,80 / 2024,9,2024-09-14,70,95",
    "money and hours":
      "Date,Ada,Ada MC,Ben,Ben MC,Hours / 2024-09-07,87,20,80,31,3 / 2024-09-14,70,40,95,12,2.5",
    "each name over a place and a score":
      "Date,Ada,Ben,Ada,Ben / 2024-09-07,1,2,87,80 / 2024-09-14,2,1,70,95",
    "a form's times, two of them equal":
      "Timestamp,Name,Score / 9/7/2024 22:01,Ada,87 / 9/7/2024 22:01,Ben,80 / 9/14/2024 21:00,Ada,70 / 9/14/2024 21:05,Ben,95",
    sums: "Date,Ada,Ben / 45542,41+48-2,80 / 45549,70,90 + 5",
  }),
)("a sheet with %s is understood", (_, rows) => {
  expect(linesOf(read(rows))).toEqual(TWO_GAMES);
});

test.each<[string, string, string[], string[]]>([
  [
    "other games and summaries",
    "Date,Game,Ada,Ben / 2024-09-07,Terraforming Mars,87,80 / 2024-09-08,Wingspan,60,61 / 2024-09-09,Terraforming Mars: Ares Expedition,40,41 / 2024-09-14,TFM,70,95 / ,Total,257,277 / Average,,64,69",
    TWO_GAMES,
    ["3 other_game", "4 other_game", "6 summary", "7 summary"],
  ],
  [
    "a sum with no label",
    "Date,Ada,Ben / 2024-09-07,87,80 / 2024-09-14,70,95 / ,157,175",
    TWO_GAMES,
    ["4 summary"],
  ],
  [
    "bad cells",
    "Date,Ada,Ben,Winner / 2024-09-07,87,80,Ada / 2024-09-14,70,95, / 2024-02-30,1,2, / 2024-09-15,8o,2, / 2024-09-16,5,6,Cy / 2024-09-17,50,, / 2024-09-18,,,",
    TWO_GAMES,
    ["4 bad_date", "5 bad_score", "6 bad_winner", "7 solo_unclear", "8 no_result"],
  ],
  [
    "an absent player's row",
    "Date,Player,Score / 2024-09-07,Cy,0 / ,Ada,87 / ,Ben,80",
    ["2024-09-07 Ada* 87, Ben 80"],
    ["2 did_not_play"],
  ],
  [
    "two games on one day",
    "Date,Player,Score / 2024-09-07,Ada,87 / 2024-09-07,Ben,87 / 2024-09-07,Ben,95 / 2024-09-07,Ada,70",
    ["2024-09-07 Ada* 87, Ben* 87", "2024-09-07 Ben* 95, Ada 70"],
    [],
  ],
  [
    "games that cannot be told apart",
    "Date,Player,Score / 2024-09-07,Ada,87 / 2024-09-07,Ben,80 / 2024-09-07,Cy,90 / 2024-09-07,Ben,70",
    [],
    ["2,3,4,5 games_unclear"],
  ],
  [
    "blocks with no dates",
    "Cy\tHelion\t92 / Ada\tEcoline\t85 /  / Ben\tVitor\t70 / Ada\tHelion\t71",
    ["? Cy* 92 Helion, Ada 85 Ecoline", "? Ben 70 Vitor, Ada* 71 Helion"],
    [],
  ],
  [
    "a winner and a loser",
    "Date,Winner,Loser / 2024-09-07,Ada,Ben / 2024-09-07,Ada,Ben",
    ["2024-09-07 Ada*, Ben", "2024-09-07 Ada*, Ben"],
    [],
  ],
  [
    "a shared win",
    "Date,Ada,Ben,Cy,Winner / 2024-09-07,87,87,87,Ada & Cy",
    ["2024-09-07 Ada* 87, Ben 87, Cy* 87"],
    [],
  ],
  [
    "a column for each game",
    "Player,2024-09-07,2024-09-14 / Ada,87,70 / Ben,80,95",
    [],
    ["2 no_players", "3 no_players"],
  ],
  [
    "places",
    "Date,Ada,Ben,Cy / 2024-09-07,1,2,3 / 2024-09-14,2,1,",
    ["2024-09-07 Ada*, Ben, Cy", "2024-09-14 Ada, Ben*"],
    [],
  ],
  [
    "a sum and an average with no labels",
    "Date,Ada,Ben / 2024-09-07,87,80 / 2024-09-14,70,95 / ,78.5,87.5 / ,157,175",
    TWO_GAMES,
    ["4 summary", "5 summary"],
  ],
  [
    "a title for two rows",
    "Date,Game,Ada,Ben / 2024-09-07,TFM,87,80 / 2024-09-08,Wingspan,60,61 / 2024-09-08,,50,51 / 2024-09-14,,70,95",
    TWO_GAMES,
    ["3 other_game", "4 other_game"],
  ],
  [
    "two winners whose opponents are unclear",
    "Date,Player,Score,Won / 2024-09-07,Ada,87,1 / 2024-09-07,Ben,80,0 / 2024-09-07,Cy,70,0 / 2024-09-07,Dev,95,1",
    [],
    ["2,3,4,5 games_unclear"],
  ],
  [
    "a game number that is used twice",
    "Game,Player,Score / 1,Ada,87 / 1,Ben,80 / 2,Guest,70 / 2,Guest,95 / 1,Ada,60 / 1,Ben,61",
    ["? Ada* 87, Ben 80", "? Ada 60, Ben* 61", "? Guest 70, Guest* 95"],
    [],
  ],
  [
    "a loss with no points",
    "Date,Player,Score,Result / 2024-09-07,Ada,30,Won / 2024-09-07,Ben,0,Lost",
    ["2024-09-07 Ada* 30, Ben 0"],
    [],
  ],
  ["only headings", "Date,Player,Score", [], []],
  ["lists of names", 'Date,Players,Winner / 2024-09-07,"Ada, Ben",Ada', [], ["2 no_players"]],
])("a sheet with %s lists what it leaves out", (_, rows, lines, reasons) => {
  const reading = read(rows);
  expect([linesOf(reading), reasonsOf(reading)]).toEqual([lines, reasons]);
  expect(new Set(resultsOf(reading).map(({ id }) => id)).size).toBe(lines.length);
});

test.each([
  "Date,Player,Score,Rank / D,Ada,87,1 / D,Ben,80,2 / D,Cy,95,1 / D,Dev,70,2",
  "Date,Player,Score,Winner / D,Ada,87,Ada / D,Ben,80,Ada / D,Cy,95,Cy / D,Dev,70,Cy",
  "Date,Player,Score / D,Ada,87 / D,Ben,80 /  / D,Cy,95 / D,Dev,70",
  "Date,Time,Player,Score / D,18:00,Ada,87 / D,18:00,Ben,80 / D,21:00,Cy,95 / D,21:00,Dev,70",
  "Date,Table,Player,Score / D,1,Ada,87 / D,1,Ben,80 / D,2,Cy,95 / D,2,Dev,70",
])("two tables on one day stay two games: %s", (rows) => {
  const lines = linesOf(read(rows.replaceAll("D,", "2024-09-07,")));
  expect(lines).toEqual(["2024-09-07 Ada* 87, Ben 80", "2024-09-07 Cy* 95, Dev 70"]);
});

test.each([
  "Date;Jeu;Joueur;Score;Gagnant / 13 août 2024;TFM;Ada;80;oui / 13 août 2024;TFM;Ben;80;non / 14 août 2024;Azul;Ada;50;non / 14 août 2024;Azul;Ben;60;oui",
  "Fecha,Juego,Ada,Ben,Ganador / 13 de agosto de 2024,TFM,80,80,Ada / 14/08/2024,Azul,50,60,Ben",
  "Datum;Speler;Punten;Gewonnen / 13-8-2024;Ada;80;ja / 13-8-2024;Ben;80;nee",
  "날짜,이름,점수,순위 / 2024. 8. 13.,Ada,80,1 / 2024. 8. 13.,Ben,80,2",
  "日時,名前,得点,順位 / 2024/8/13 午後7:30,Ada,80,1 / 2024/8/13 午後7:30,Ben,80,2",
  "Date,1st Place,Score,2nd Place,Score / 2024-08-13,Ada,80,Ben,80",
])("a tie goes to the stated winner: %s", (rows) => {
  expect(linesOf(read(rows))).toEqual(["2024-08-13 Ada* 80, Ben 80"]);
});

test("the user's roles replace the suggested ones", () => {
  const text = "a,b,c\n3,Ada,87\n3,Ben,90";
  const reading = readForTest(text, { roles: ["number", "name", "score"] });
  expect(linesOf(reading)).toEqual(["? Ada 87, Ben* 90"]);
});

test("the map and expansions are kept, and parts that do not add up are not", () => {
  const [first] = resultsOf(readForTest(sampleText("row-per-player.csv")));
  expect(first).toMatchObject({ map: "Elysium", expansions: ["prelude", "colonies"] });
  expect(first?.players[0]).toEqual({
    ...{ name: "Cy", total: 94, won: false },
    side: { id: "Storm Craft Incorporated", name: "Storm Craft Incorporated" },
  });
});

test.each([
  '"Game","Date","Players","Player","Researcher","Score","Result" / 1,2026-10-03,2,"\'007","",0,"Lost" / 1,2026-10-03,2,"\'=Ben","",30,"Won" / 2,2026-10-03,1,"\'t Hart","",9,"Lost"',
  '"ゲーム","日付","プレイヤー","プレイヤー","研究者","得点","結果" / 1,2026-10-03,2,"\'007","",0,"敗北" / 1,2026-10-03,2,"\'=Ben","",30,"勝利" / 2,2026-10-03,1,"\'\'t Hart","",9,"敗北"',
])("release 0.2.0's CSV is read, and its side's heading names the game", (rows) => {
  const reading = read(rows);
  expect(linesOf(reading)).toEqual(["2026-10-03 007 0, =Ben* 30", "2026-10-03 't Hart 9"]);
  expect(resultsOf(reading).map(({ game }) => game)).toEqual(["insecta", "insecta"]);
});

test.each(["en", "ja"] as const)("our CSV in %s gives back every field", (language) => {
  chosenLanguage.value = language;
  const details = { map: "hellas", expansions: ["prelude", "venus"], rounds: 11, seconds: 5400 };
  const full = makeResult(1_790_000_000_123, { "=Ben*": 87.5, Total: 0 }, details);
  Object.assign(full.players[0] ?? {}, {
    side: { id: "helion" },
    parts: { cards: 80, awards: 7.5 },
  });
  const results = [
    full,
    makeResult(1_790_000_000_124, { "May 5*": 3, "X*": undefined }, { expansions: [] }),
    makeResult(1_790_000_000_125, { Ada: undefined, Ben: undefined }),
    makeResult(7, { Ada: 60 }, { isDateUnknown: true }),
  ];
  const text = toCsv(toCsvRows("mars", results, labelsOf())).slice(1);
  const expected = results.map(({ asOf: _, began, ...rest }) =>
    rest.isDateUnknown ? rest : { began, ...rest },
  );
  expect(resultsOf(readForTest(text, {}, "godzilla"))).toMatchObject(expected);
});
