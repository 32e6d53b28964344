/** Understands headings, in English, Japanese and a few words of other languages. */

import { GAME_IDS } from "../../../../games/registry";
import { isDate } from "../../model/dates";
import { allNames, makeIdLookup, otherNamesOf } from "../../model/otherNames";
import { parseNumber } from "../../model/scores";
import type { Row } from "./rows";

/** Roles that the user can choose. Each has a message `role_<name>`. */
export const ROLES = [
  "name",
  "score",
  "side",
  "date",
  "year",
  "month",
  "number",
  "title",
  "winner",
  "won",
  "winning_name",
  "rank",
  "count",
  "seat",
  "map",
  "expansions",
  "rounds",
  "minutes",
] as const;

/** The columns of our own CSV that are the same in every language. */
export const ID_ROLES = ["result_id", "began", "side_id", "map_id", "expansion_ids"] as const;

/** What a column holds. An `expansion.` column says yes or no. */
export type Role =
  (typeof ROLES)[number] | (typeof ID_ROLES)[number] | `part.${string}` | `expansion.${string}`;

export interface Heading {
  role?: Role;
  /** Whose column it is: "Ada" in "Ada Score", and "1" in "Player 1 Score". */
  owner: string;
  /** The words that gave the role. */
  keyword?: string;
}

const POINTS =
  "scores?|points?|pts|vps?|得点|点数|スコア|勝利点|ポイント|点|punkte|puntos|punti|punten|점수|총점";
const PLAYER =
  "player ?names?|players?|names?|who|person|プレイヤー名?|プレーヤー名?|名前|氏名|参加者|spieler|joueur|jugador|giocatore|speler|이름|플레이어";
const SIDES = GAME_IDS.flatMap((game) => otherNamesOf(game).sideHeadings ?? []).join("|");

const whole = (words: string) => new RegExp(`^(?:${words})$`, "iu");

const GAME_HEADINGS: [Role, RegExp][] = [
  [
    "date",
    whole(
      "(?:game |play )?(?:date|day)(?: played| ?time)?|played(?: on| at)?|when|timestamp|日付|日時|年月日|(?:プレイ|対戦|開催)日時?|datum|fecha|날짜",
    ),
  ],
  [
    "number",
    whole(
      "(?:game|match|play|session|table) ?(?:#|id|no|nr|num|number)?|round|#|id|no|nr|(?:ゲーム|試合|対戦) ?(?:番号|no|id)?|回|回戦|番号|spiel|partie|partida|partita|jeu|juego|gioco|spel|게임",
    ),
  ],
  ["title", whole("(?:board ?)?game(?: name| title)?|title|ゲーム名|タイトル")],
  [
    "count",
    whole("(?:#|n|no|num|number) ?(?:of )?players|player count|(?:プレイ|参加)?人数|プレイヤー数"),
  ],
  [
    "winner",
    whole(
      "winners?|won by|who won|victor|勝者|優勝者?|gewinner|sieger|gagnant|vainqueur|ganador|vincitore|winnaar|승자",
    ),
  ],
  ["map", whole("map|board|マップ|ボード|盤面")],
  ["expansions", whole("expansions?|拡張")],
  [
    "rounds",
    whole(
      "(?:(?:#|no|num|number) ?(?:of )?)?(?:rounds|generation(?:s|en)?|gens?)|ラウンド数|世代数?",
    ),
  ],
  [
    "minutes",
    whole(
      "minutes|mins?|(?:duration|length|play ?time|dauer|durée)(?: min(?:ute)?s?)?|(?:プレイ|所要)時間(?: 分)?",
    ),
  ],
  [
    "name",
    whole(
      "losers?|opponent|runner.up|(?:2nd|3rd|[45]th|second|third)(?: place)?|敗者|相手|[2-5]位",
    ),
  ],
  ["winning_name", whole("(?:1st|first)(?: place)?|1位")],
];

/** These may have an owner before or after them. */
const PLAYER_WORDS: [Role, string][] = [
  ...Object.entries(allNames("parts")).map(([id, names]): [Role, string] => [
    `part.${id}`,
    `(?:${[id.replaceAll("_", " "), ...names].join("|")})(?: ?(?:${POINTS}))?`,
  ]),
  ["side", `(?:${SIDES}|faction|character|role|side)s?|played as|キャラクター`],
  [
    "score",
    `(?:(?:total|final|victory|合計|総|最終) ?)?(?:${POINTS})(?: total)?|total|final|sum|合計|総計`,
  ],
  ["rank", "rank|place|placing|position|finish|順位|着順|platz|rang|puesto|순위"],
  ["won", "(?:is )?winner|won|win|victory|result|outcome|w/l|結果|勝敗|勝利|勝ち|gewonnen"],
  ["seat", "seat|(?:seat|turn|play) order|席順|手番"],
  ["name", PLAYER],
];

const OWNED_HEADINGS = PLAYER_WORDS.map(([role, words]) => ({
  role,
  patterns: [
    `^(?<owner>)(?<keyword>${words})$`,
    `^(?<owner>.*?(?:[^a-z]|'s ))(?<keyword>${words})$`,
    `^(?<keyword>${words})(?<owner>[^a-z].*)$`,
  ].map((pattern) => new RegExp(pattern, "iu")),
}));

const findExpansion = makeIdLookup(allNames("expansions"));

function cleanOwner(owner: string): string {
  return owner
    .replace(/^[-\s]+|(?:['’]s|の)?[-\s]*$/g, "")
    .replace(/^(?:player|プレイヤー|p|#) ?#?(\d|[a-h])$|^(\d)p$/i, "$1$2");
}

export function parseHeading(cell: string): Heading {
  const key = cell.match(/\[(seat|map|expansions|rounds|minutes|part\.\w+)\]$/)?.[1];
  const keyRole = (key as Role | undefined) ?? ID_ROLES.find((role) => role === cell.toLowerCase());
  if (keyRole) return { role: keyRole, owner: "", keyword: "key" };
  const text = cell
    .normalize("NFKC")
    .replace(/[\s_.:?()[\]]+/g, " ")
    .replace(/^your /i, "")
    .trim();
  const spaced = text.replace(/([a-z])([A-Z])/g, "$1 $2");
  const gameRole = GAME_HEADINGS.find(([, pattern]) => pattern.test(spaced))?.[0];
  if (gameRole) return { role: gameRole, owner: "" };
  const expansion = findExpansion(text);
  if (expansion) return { role: `expansion.${expansion}`, owner: "" };
  if (/^(?:p ?\d|\dp)$/i.test(text)) return { role: "name", owner: cleanOwner(text) };
  // A whole heading comes first: "Total points" is not the points of a player called Total.
  for (const position of [0, 1, 2]) {
    for (const { role, patterns } of OWNED_HEADINGS) {
      const pattern = patterns[position];
      const { owner = "", keyword } = (pattern?.exec(text) ?? pattern?.exec(spaced))?.groups ?? {};
      if (keyword) return { role, owner: cleanOwner(owner), keyword: keyword.toLowerCase() };
    }
  }
  return { owner: cell };
}

/** How far down the headings may be. */
export const MAX_HEADING_ROW = 20;

/** The number of the row that has the headings, or 0 if there is none. */
export function findHeadingRow(rows: Row[]): number {
  const candidates = rows
    .slice(0, MAX_HEADING_ROW)
    .map(({ number, cells }) => ({ number, cells: cells.filter(Boolean) }))
    .filter(({ cells }) => cells.length > 1)
    .map(({ number, cells }) => ({
      number,
      known: cells.map(parseHeading).filter(({ role }) => role).length,
      startsKnown: Boolean(parseHeading(cells[0] ?? "").role),
      hasValues: cells.some((cell) => parseNumber(cell) !== undefined || isDate(cell)),
      width: cells.length,
    }));
  // A note above the table is narrower than its rows.
  const widths = candidates.map(({ width }) => width).sort((a, b) => a - b);
  const usualWidth = widths[Math.floor(widths.length / 2)] ?? 0;
  const firstData = candidates.findIndex(
    ({ hasValues, width }) => hasValues && width > usualWidth * 0.7,
  );
  const above = candidates
    .slice(0, firstData < 0 ? undefined : firstData)
    .filter(({ hasValues }) => !hasValues);
  const best = above.toSorted((a, b) => b.known - a.known || b.width - a.width)[0];
  return (best ?? candidates.slice(0, 1).find(({ startsKnown }) => startsKnown))?.number ?? 0;
}

/** Joins two rows of headings, where each name spans columns such as "Corp" and "Score". */
export function readHeadings(rows: Row[], headingRow: number): string[] {
  const cellsOf = (number: number) => rows.find((row) => row.number === number)?.cells ?? [];
  const [upper, cells] = [cellsOf(headingRow - 1), cellsOf(headingRow)];
  const width = rows.reduce((most, row) => Math.max(most, row.cells.length), 0);
  const hasUpper = upper.filter(Boolean).length > 1;
  return Array.from({ length: width }, (_, column) => {
    const cell = cells[column] ?? "";
    if (!hasUpper) return cell;
    if (!cell) return upper[column] ?? "";
    const isRepeated = cells.indexOf(cell) !== cells.lastIndexOf(cell);
    return isRepeated ? `${upper.slice(0, column + 1).findLast(Boolean) ?? ""} ${cell}` : cell;
  });
}
