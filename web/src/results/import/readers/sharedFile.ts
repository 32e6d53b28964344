/** Reads the results that another phone shared. */

import { FORMAT } from "../../../formats";
import { isGame } from "../../../games/manifests";
import { isRecord } from "../../../records";
import { keyMerges, type NameMerge } from "../../model/nameMerges";
import type { Result } from "../../model/result";
import { emptyReading, type Reading } from "../model/reading";
import { t } from "../words";

type Check = (value: unknown) => boolean;
type Fields = Record<string, Check>;

/** The start of the year 2100. */
const MAX_TIME = 4_102_444_800_000;

const isText: Check = (value) => typeof value === "string";
const isFlag: Check = (value) => typeof value === "boolean";
const isNumber: Check = Number.isFinite;
const isTime: Check = (value) => isNumber(value) && Math.abs(Number(value)) < MAX_TIME;

function orNull(check: Check): Check {
  return (value) => value === null || check(value);
}

function listOf(check: Check, least = 0): Check {
  return (value) => Array.isArray(value) && value.length >= least && value.every(check);
}

function recordOf(keyPattern: RegExp, check: Check): Check {
  return (value) =>
    isRecord(value) &&
    Object.entries(value).every(([key, item]) => keyPattern.test(key) && check(item));
}

/** An unknown field fails the check. */
function objectOf(fields: Fields, required: string[] = []): Check {
  const checks = new Map(Object.entries(fields));
  return (value) =>
    isRecord(value) &&
    required.every((key) => key in value) &&
    Object.entries(value).every(([key, item]) => checks.get(key)?.(item));
}

/** A correction may clear any field that is not required. */
function patchOf(fields: Fields, required: string[]): Check {
  const entries = Object.entries(fields);
  return objectOf(
    Object.fromEntries(
      entries.map(([key, check]) => [key, required.includes(key) ? check : orNull(check)]),
    ),
  );
}

const INDEX = /^\d\d?$/;
const PLAYER = { name: isText, total: isNumber, won: isFlag };
const DETAILS = {
  began: isTime,
  isDateUnknown: isFlag,
  map: isText,
  expansions: listOf(isText),
  rounds: isNumber,
  seconds: isNumber,
};
const isSide = objectOf({ id: isText, name: orNull(isText) }, ["id"]);
const isPlayer = objectOf({ ...PLAYER, side: isSide, parts: recordOf(/^[a-z]/, isNumber) }, [
  "name",
  "won",
]);
const isEdit = objectOf(
  {
    at: isTime,
    sides: recordOf(INDEX, orNull(isSide)),
    details: patchOf(DETAILS, ["began"]),
    players: recordOf(INDEX, orNull(patchOf(PLAYER, ["name", "won"]))),
  },
  ["at"],
);
const isResult = objectOf(
  {
    ...DETAILS,
    id: isText,
    game: (value) => typeof value === "string" && isGame(value),
    asOf: isTime,
    isSeatOrderUnknown: isFlag,
    players: listOf(isPlayer, 1),
    say: isEdit,
  },
  ["id", "game", "began", "asOf", "players"],
);
const isMerge = objectOf({ from: isText, into: isText, at: isTime }, ["from", "into", "at"]);

export function readSharedFile(file: Record<string, unknown>): Reading {
  const { version, results, merges = [] } = file;
  if (Number(version) > FORMAT) throw new Error(t("newer"));
  if (!Number.isInteger(version) || !listOf(isResult)(results) || !listOf(isMerge)(merges))
    throw new Error(t("damaged"));
  const plays = (results as Result[]).map((result, index) => ({ places: [index + 1], result }));
  return { ...emptyReading(), plays, merges: keyMerges(merges as NameMerge[]) };
}
