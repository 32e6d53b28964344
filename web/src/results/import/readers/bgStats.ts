/** Reads an export of the BG Stats app. */

import type { GameId } from "../../../api/types";
import { hasPoints, MANIFESTS } from "../../../games/manifests";
import { GAME_IDS } from "../../../games/registry";
import { groupBy } from "../../../lists";
import { getOwn, isRecord } from "../../../records";
import type { PlayerResult, Result } from "../../model/result";
import { parseDate } from "../model/dates";
import { isBlank } from "../model/isBlank";
import { findGame, makeIdLookup, otherNamesOf } from "../model/otherNames";
import { addPlay, emptyReading, type Reading, type TitleAnswers, Unusable } from "../model/reading";
import { completeParts, parseNumber, readScore } from "../model/scores";

type Json = Record<string, unknown>;

export function isBgStatsExport(file: Json): boolean {
  return [file.plays, file.games, file.players].every(Array.isArray);
}

function listOf(value: unknown): Json[] {
  return Array.isArray(value) ? value.map((item) => (isRecord(item) ? item : {})) : [];
}

function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? `${value}`.trim() : "";
}

function positiveNumber(value: unknown): number | undefined {
  return Number.isFinite(Number(value)) && Number(value) > 0 ? Number(value) : undefined;
}

/** Some optional fields hold JSON as text. A play is still usable without them. */
function parseNested(value: unknown): Json {
  try {
    return (value && JSON.parse(textOf(value))) || {};
  } catch {
    return {};
  }
}

/** A product is a game or an expansion. Returns undefined unless it is an expansion of `game`. */
function expansionsIn(product: Json | undefined, game: GameId): string[] | undefined {
  return getOwn(otherNamesOf(game).bggExpansions, textOf(product?.bggId));
}

function findGameByBggId(product: Json): GameId | undefined {
  const bggId = positiveNumber(product.bggId);
  return GAME_IDS.find(
    (game) => bggId && (otherNamesOf(game).bggId === bggId || expansionsIn(product, game)),
  );
}

/** Several games share a title, so a title without an id to compare is only a question. */
function mayBeOurs(product: Json): boolean {
  const game = findGame(textOf(product.name));
  return game !== undefined && !(positiveNumber(product.bggId) && otherNamesOf(game).bggId);
}

/** Empty if the play has no scores. */
function scoresKey({ playerScores }: Json): string {
  return listOf(playerScores)
    .flatMap(({ score }) => parseNumber(textOf(score)) ?? [])
    .sort()
    .join();
}

const PART_LOOKUPS = new Map<GameId, ReturnType<typeof makeIdLookup>>(
  GAME_IDS.map((game) => [game, makeIdLookup(otherNamesOf(game).parts ?? {})]),
);

function readSheetRows(play: Json, game: GameId): { part: string; scores: Json }[] {
  const findPart = (text: unknown) => PART_LOOKUPS.get(game)?.(textOf(text));
  return listOf(parseNested(play.scoresheet).groups)
    .flatMap((group) => listOf(group.rows))
    .flatMap(({ templateId, label, scores }) => {
      const part = findPart(templateId) ?? findPart(label);
      return part && isRecord(scores) && Object.keys(scores).length ? [{ part, scores }] : [];
    });
}

function readPlayer(
  seat: Json,
  person: Json,
  game: GameId,
  sheetRows: ReturnType<typeof readSheetRows>,
): PlayerResult {
  const name = textOf(person.name);
  if (!name) throw new Unusable("no_players");
  const total = hasPoints(game) ? readScore(textOf(seat.score)) : undefined;
  const role = textOf(seat.role);
  const sheetColumn = textOf(parseNested(seat.metaData).scoreUuid ?? person.uuid);
  const parts = sheetRows.map(({ part, scores }): [string, number] => [
    part,
    parseNumber(textOf(getOwn(scores, sheetColumn))) ?? 0,
  ]);
  return {
    name,
    total,
    won: seat.winner === true || seat.winner === 1,
    side: MANIFESTS[game].side && !isBlank(role) ? { id: role, name: role } : undefined,
    parts: completeParts(parts, total),
  };
}

export function readBgStats(file: Json, titles: TitleAnswers): Reading {
  const products = new Map(listOf(file.games).map((product) => [product.id, product]));
  const people = new Map(listOf(file.players).map((person) => [person.id, person]));
  const bots = new Set([...people.values()].filter(({ metaData }) => parseNested(metaData).isNpc));
  const plays = listOf(file.plays);
  const games = new Map(
    [...products].map(([id, product]) => [
      id,
      findGameByBggId(product) ?? titles.get(textOf(product.name)),
    ]),
  );
  const isExpansionPlay = (play: Json) =>
    GAME_IDS.some((game) => expansionsIn(products.get(play.gameRefId), game));
  const basePlaysByDate = groupBy(
    plays.filter((play) => games.get(play.gameRefId) && !isExpansionPlay(play)),
    ({ playDate }) => playDate,
  );

  /** Some people log a game once for each product. Many plays have the same default time of day. */
  function repeatsBasePlay(play: Json): boolean {
    const hasSameScores = (base: Json) => ["", scoresKey(base)].includes(scoresKey(play));
    return isExpansionPlay(play) && (basePlaysByDate.get(play.playDate) ?? []).some(hasSameScores);
  }

  function readSetup(play: Json, game: GameId): Pick<Result, "map" | "expansions"> {
    if (!MANIFESTS[game].setup) return {};
    const used = [play, ...listOf(play.expansionPlays)]
      .map(({ gameRefId }) => expansionsIn(products.get(gameRefId), game))
      .filter((ids) => ids !== undefined);
    const board = textOf(play.board);
    // Most people log no expansions, so an empty list does not mean that there were none.
    return {
      map: isBlank(board) ? undefined : board,
      expansions: used.length ? used.flat() : undefined,
    };
  }

  function readPlay(play: Json): Result {
    const game = games.get(play.gameRefId);
    if (!game) throw new Unusable("other_game", textOf(products.get(play.gameRefId)?.name));
    if (play.ignored) throw new Unusable("ignored");
    if (repeatsBasePlay(play)) throw new Unusable("repeated");
    const date = textOf(play.playDate);
    // BG Stats puts the year first. Any other order would be a guess.
    const began = /^\d{4}/.test(date) ? parseDate(date) : undefined;
    if (began === undefined) throw new Unusable("bad_date", date);

    const personOf = (seat: Json) => people.get(seat.playerRefId) ?? {};
    const seats = listOf(play.playerScores).filter((seat) => !bots.has(personOf(seat)));
    const orderOf = (seat: Json) => positiveNumber(seat.seatOrder) ?? 0;
    const hasOrder = new Set(seats.map(orderOf)).size === seats.length;
    if (hasOrder) seats.sort((a, b) => orderOf(a) - orderOf(b));
    const sheetRows = readSheetRows(play, game);
    const players = seats.map((seat) => readPlayer(seat, personOf(seat), game, sheetRows));
    if (players.length && players.every(({ won, total }) => !won && total === undefined)) {
      throw new Unusable("no_result");
    }
    const minutes = positiveNumber(play.durationMin);
    return {
      id: `bgstats ${textOf(play.uuid) || `${game} ${began} ${players.map(({ total }) => total)}`}`,
      game,
      began,
      asOf: 0,
      ...readSetup(play, game),
      rounds: positiveNumber(play.rounds),
      seconds: minutes && minutes * 60,
      isSeatOrderUnknown: !hasOrder || undefined,
      players,
    };
  }

  const reading = emptyReading();
  for (const [index, play] of plays.entries()) addPlay(reading, [index + 1], () => readPlay(play));
  const played = new Set(plays.map(({ gameRefId }) => gameRefId));
  const unsure = [...products.values()].filter(
    (product) => played.has(product.id) && mayBeOurs(product),
  );
  return { ...reading, unknownTitles: [...new Set(unsure.map(({ name }) => textOf(name)))] };
}
