/** Suggests what each column holds, from its heading and its cells. */

import { groupBy } from "../../../../lists";
import { isDate } from "../../model/dates";
import { allNames, compact, findGame, makeIdLookup } from "../../model/otherNames";
import {
  areRanks,
  type Column,
  isFlags,
  isMaxOrMin,
  isNumeric,
  isPoints,
  isRunningSum,
  isText,
  isUnique,
  mostly,
  sampleColumns,
  sumOf,
} from "./columns";
import type { Role } from "./headings";
import type { Row } from "./rows";

const GAME_HEADING = /^(game|match|round|week|ゲーム|第) ?#?\d+[回戦]?$/i;
/** Headings of figures that are worked out from the scores, and of notes. */
const NOT_A_PLAYER =
  /(^|[^a-z])(net|cum|cumulative|running|avg|average|mean|median|diff|difference|margin|ratio|rate|percent|total|sum|wins|winning|high|highest|low|lowest|best|elo|year|month|week|season|time|hours|turns|rating|money|mc|unnamed|notes?|comments?|location|venue|where|host)([^a-z]|$)|%|累計|平均|差|率|合計|メモ|備考|場所/i;

const findMap = makeIdLookup(allNames("maps"));

/** Some headings have two meanings, such as "Game" and "Players". The cells decide. */
function refineRole(column: Column): Role | undefined {
  const { role, owner } = column.heading;
  if (role === "number") {
    const hasDigits = mostly(column, (cell) => /\d/.test(cell));
    return column.values.some(findGame) ||
      (!hasDigits && !mostly(column, (cell) => cell.length < 2))
      ? "title"
      : role;
  }
  if (role === "name" && isNumeric(column)) return owner ? undefined : "count";
  if (role === "name" && /s$/i.test(column.text) && mostly(column, (cell) => /[,&、]/.test(cell)))
    return;
  if (role === "winner" && isFlags(column)) return "won";
  if (role === "won" && !owner && !isFlags(column)) return isNumeric(column) ? "rank" : "winner";
  if (role === "rank" && isText(column) && !mostly(column, (cell) => /\d/.test(cell))) return;
  if (role?.startsWith("expansion.") && !isFlags(column)) return;
  return role;
}

function isPlayerRole(role?: Role): boolean {
  return /^(name|winning_name|score|side|won|rank|seat|part\..*)$/.test(role ?? "");
}

function assign(columns: (Column | undefined)[], role: Role): void {
  for (const column of columns) if (column) column.role = role;
}

/** Finds a date that is split into three columns. The day's column gets the role "date". */
function assignDateParts(columns: Column[]): void {
  const withHeading = (pattern: RegExp) => columns.filter(({ text }) => pattern.test(text));
  const [year] = withHeading(/^(year|年)$/i);
  const [month] = withHeading(/^(month|月)$/i);
  const day = withHeading(/^(day|date|日)$/i).find(isNumeric);
  if (!year || !month || !day) return;
  year.role = "year";
  month.role = "month";
  day.role = "date";
}

function assignGameRoles(columns: Column[]): void {
  const has = (role?: Role) => columns.some((column) => column.role === role);
  // A column "Day" may hold weekdays, and stand before "Date".
  const dates = columns.find((each) => each.heading.role === "date" && mostly(each, isDate));
  if (dates) dates.role = "date";
  else assignDateParts(columns);
  for (const column of columns) {
    const { role } = column.heading;
    if (!isPlayerRole(role) && !has(role)) column.role = role;
  }
  const byCells: [Role, (column: Column) => boolean][] = [
    ["date", (column) => mostly(column, (cell) => !/^\d{1,7}$/.test(cell) && isDate(cell))],
    ["map", (column) => mostly(column, findMap)],
    ["title", (column) => !column.text && mostly(column, findGame)],
  ];
  for (const [role, test] of byCells) {
    if (!has(role)) assign([columns.find((each) => !each.heading.role && test(each))], role);
  }
}

/** The score columns of a row that has several: "Ada Score" and "Ben Score". */
function findOwnedScores(columns: Column[]): Column[] {
  const scores = columns.filter(({ heading }) => heading.role === "score" && heading.owner);
  const groups = [...groupBy(scores, ({ heading }) => heading.keyword).values()];
  const plain = groups.map((group) =>
    group.filter(({ heading }) => !NOT_A_PLAYER.test(heading.owner)),
  );
  return plain.find((group) => group.length > 1) ?? [];
}

/** Of several numbers, the total is the largest, since it includes the parts. */
function findTotal(columns: Column[]): Column | undefined {
  return columns.filter(isPoints).sort((a, b) => sumOf(b) - sumOf(a))[0];
}

/** Without usable headings, a player is a name, perhaps a side, and then numbers. */
function assignByCells(columns: Column[]): void {
  const players: Column[][] = [];
  for (const column of columns) {
    const last = players.at(-1);
    if (isText(column) && !last?.every(isText)) players.push([column]);
    else if (last) last.push(column);
    else if (isNumeric(column)) assign([columns.find(isNumeric)], "number");
  }
  const names = new Set<string>();
  for (const [name, ...rest] of players) {
    const total = findTotal(rest);
    if (!name) continue;
    if (total || rest.some(isFlags)) {
      assign([name], "name");
      assign([total], "score");
      assign([rest.find(isText)], "side");
      assign([rest.find(isFlags)], "won");
      for (const value of name.values) names.add(value);
    } else if (mostly(name, (cell) => names.has(cell))) assign([name], "winner");
    else if (players.length === 2) assign([name], "side");
  }
}

/** Returns the columns that each stand for a player. */
function assignPlayers(columns: Column[]): Column[] {
  const withRole = (role: Role) => columns.filter(({ heading }) => heading.role === role);
  const names = withRole("name").filter(({ heading }) => heading.owner.length < 2);
  const winner = columns.find(({ role }) => role === "winner");
  // In "Winner, Loser", the winner has no other column.
  if (winner && names.some(({ heading }) => !heading.keyword && !heading.owner)) {
    winner.heading.role = "winning_name";
  }
  if (names.length) {
    assign(names, "name");
    assign(withRole("winning_name"), "winning_name");
    return [...withRole("winning_name"), ...names];
  }
  const unknown = columns.filter(
    ({ role, heading, text }) => !role && !heading.role && !NOT_A_PLAYER.test(text),
  );
  const texts = unknown.filter(
    (column) => isText(column) && column.values.length > column.cells.length * 0.8,
  );
  // With a date of its own for each row, a single column of text cannot name all the players.
  const dates = columns.find(({ role }) => role === "date");
  const hasNameCells = texts.length > (dates && isUnique(dates) ? 1 : 0);
  const isWinner = ({ text }: Column) =>
    winner?.values.some((cell) => compact(cell) === compact(text));
  // A name that heads two columns is one player, whose score is the larger number.
  const isMainColumn = (column: Column) =>
    !unknown.some((other) => other.text === column.text && sumOf(other) > sumOf(column));
  const headed = unknown.filter(
    (column) => column.text && isMainColumn(column) && (!hasNameCells || unknown.some(isWinner)),
  );
  const options: [Column[], Role][] = [
    [findOwnedScores(columns), "score"],
    [areRanks(headed.filter(isNumeric)) ? headed.filter(isNumeric) : [], "rank"],
    [headed.filter(isPoints), "score"],
    [headed.filter(isFlags), "won"],
  ];
  const [found, role] = options.find(([group]) => group.length > 1) ?? [];
  if (found && role) assign(found, role);
  else
    assignByCells(
      columns.filter((each) => unknown.includes(each) || each.heading.role === "score"),
    );
  return columns.filter((column) => column.role === (role ?? "name"));
}

function assignPlayerDetails(columns: Column[], players: Column[]): void {
  const owners = new Set(players.map(({ heading }) => compact(heading.owner)));
  const free = columns.filter(({ role, heading }) => !role && isPlayerRole(heading.role));
  for (const [role, group] of groupBy(free, ({ heading }) => heading.role)) {
    if (!role || role === "name" || columns.some((column) => column.role === role)) continue;
    const owned = group.filter(({ heading }) => owners.has(compact(heading.owner)));
    const plain = group.filter(({ heading }) => !heading.owner);
    if (players.length === 1) assign([role === "score" ? findTotal(plain) : plain[0]], role);
    else if (role === "side" && owned.length) assign(owned, role);
    else {
      const sets = [owned, ...groupBy(owned, ({ heading }) => heading.keyword).values(), group];
      assign(sets.find(({ length }) => length === players.length) ?? [], role);
    }
  }
}

/** Checks a layout with a row for each player. */
function adjustPlayerRows(columns: Column[]): void {
  const find = (role: Role) => columns.find((column) => column.role === role);
  const unknown = columns.filter((column) => !column.role && isPoints(column));
  if (!find("score") && unknown.length === 1) assign(unknown, "score");
  // A number that never repeats counts the rows, not the games.
  const number = find("number");
  if (number && isUnique(number) && !find("count")) number.role = undefined;
  // A time that a game's rows share tells it from the other games of its day.
  const isGameTime = (column: Column) =>
    /^(time|start|時刻|開始)/i.test(column.text) &&
    mostly(column, (cell) => /^\d\d?:\d\d/.test(cell)) &&
    new Set(column.values).size <= column.cells.length / 2;
  if (!find("number")) assign([columns.find(isGameTime)], "number");
}

/** Leaves out running sums, and a league table that stands beside the log. */
function dropDerivedColumns(all: Column[]): Column[] {
  const isName = ({ heading }: Column) => heading.role === "name" && !heading.owner;
  const isGap = ({ text, values }: Column) => !text && values.length === 0;
  const league = all.findIndex((column, index) => {
    const before = all.slice(0, index);
    const follows = before.some(isName) && before.slice(-1).some(isGap);
    return follows && isName(column) && new Set(column.values).size === column.values.length;
  });
  const columns = league < 0 ? all : all.slice(0, league);
  const points = columns.filter(isPoints);
  const mayBeScore = ({ heading }: Column) => !heading.role || heading.role === "score";
  const derived = points.filter(
    (column) => mayBeScore(column) && (isRunningSum(column, points) || isMaxOrMin(column, points)),
  );
  return columns.filter((column) => !derived.includes(column));
}

export function suggestRoles(headings: string[], rows: Row[]): (Role | undefined)[] {
  const all = sampleColumns(headings, rows);
  // We cannot read a column for each game, and its totals must not become one game.
  if (headings.filter((text) => GAME_HEADING.test(text) || isDate(text)).length > 1) {
    return all.map(() => undefined);
  }
  for (const column of all) column.heading.role = refineRole(column);
  const columns = dropDerivedColumns(all);
  assignGameRoles(columns);
  const players = assignPlayers(columns);
  if (players.length) assignPlayerDetails(columns, players);
  if (players.length === 1) adjustPlayerRows(columns);
  return all.map(({ role }) => role);
}
