/** Detects a file's kind from its content, and calls the reader for that kind. */

import { isRecord } from "../../../records";
import type { Reading, TitleAnswers } from "../model/reading";
import { t } from "../words";
import { SHARED_FORMAT } from "../writeSharedFile";
import { isBgStatsExport, readBgStats } from "./bgStats";
import { readSharedFile } from "./sharedFile";
import type { Layout } from "./spreadsheet/layout";
import { readSpreadsheet } from "./spreadsheet/readSpreadsheet";
import { parseRows, type Row } from "./spreadsheet/rows";

export const MAX_MEGABYTES = 20;

export type ParsedFile =
  | { kind: "spreadsheet"; rows: Row[] }
  | { kind: "bgStats"; json: Record<string, unknown> }
  | { kind: "shared"; reading: Reading };

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(t("incomplete_file"));
  }
}

/** Throws an error for the user if the file is of no kind that we read. */
export function parseFile(text: string): ParsedFile {
  // UTF-16 with only Latin letters is also valid UTF-8.
  if (text.includes("\0")) throw new Error(t("not_utf8_sheet"));
  if (!text.trim()) throw new Error(t("empty_file"));
  if (!/^\s*(\{|\[\s*\{)/.test(text)) return { kind: "spreadsheet", rows: parseRows(text) };
  const json = parseJson(text);
  if (isRecord(json)) {
    if (json.format === SHARED_FORMAT) return { kind: "shared", reading: readSharedFile(json) };
    if (json.format === "tablekeeper") throw new Error(t("single_game_file"));
    if (json.format === "tablekeeper-phone") throw new Error(t("backup_file"));
    if (isBgStatsExport(json)) return { kind: "bgStats", json };
  }
  throw new Error(t("other_layout"));
}

/** Only a spreadsheet uses `layout`. */
export function readPlays(file: ParsedFile, layout: Layout, titles: TitleAnswers): Reading {
  if (file.kind === "shared") return file.reading;
  if (file.kind === "bgStats") return readBgStats(file.json, titles);
  return readSpreadsheet(file.rows, layout, titles);
}
