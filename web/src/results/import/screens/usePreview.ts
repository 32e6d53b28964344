/** Reads an opened file again after each of the user's answers. */

import { useMemo, useState } from "preact/hooks";
import type { GameId } from "../../../api/types";
import type { LoadGame } from "../../../table/model/gameUi";
import { useLoaded } from "../../../ui/useLoaded";
import { listUnknownMerges } from "../../model/nameMerges";
import type { Result } from "../../model/result";
import { nameMerges } from "../../storage/nameMergeStore";
import { compareWithStored } from "../model/duplicates";
import type { Reading, TitleAnswers } from "../model/reading";
import { makeResolver, type SpellingAnswers } from "../model/spellings";
import { readBgStats } from "../readers/bgStats";
import type { ParsedFile } from "../readers/parseFile";
import { findDateOrdersOf, type Layout, suggestLayout } from "../readers/spreadsheet/layout";
import { readSpreadsheet } from "../readers/spreadsheet/readSpreadsheet";
import { loadLabels } from "./loadLabels";

export interface PreviewInput {
  file: ParsedFile;
  game: GameId;
  loadGame: LoadGame;
  gameName: (game: GameId) => string;
  stored: Result[];
}

function read(file: ParsedFile, layout: Layout, titles: TitleAnswers): Reading {
  if (file.kind === "shared") return file.reading;
  if (file.kind === "bgStats") return readBgStats(file.json, titles);
  return readSpreadsheet(file.rows, layout, titles);
}

function needsLabels({ map, expansions, players }: Result): boolean {
  return Boolean(map || expansions?.length || players.some(({ side }) => side));
}

export function usePreview({ file, game, loadGame, gameName, stored }: PreviewInput) {
  const rows = file.kind === "spreadsheet" ? file.rows : [];
  const [layout, setLayout] = useState(() => suggestLayout(rows, game));
  const [titles, setTitles] = useState<TitleAnswers>(new Map());
  const [answers, setAnswers] = useState<SpellingAnswers>(new Map());
  const reading = useMemo(() => read(file, layout, titles), [layout, titles]);
  const dates = useMemo(() => findDateOrdersOf(rows, layout), [layout]);

  // A shared file already has our ids.
  const hasIds = file.kind === "shared";
  const named = reading.plays.filter(({ result }) => !hasIds && needsLabels(result));
  const games = [...new Set(named.map(({ result }) => result.game))];
  const loading = useLoaded(() => loadLabels(games, game, loadGame), [games.join()]);
  const labels = loading.value;

  const { comparison, spellings } = useMemo(() => {
    const { resolve, spellings } = makeResolver(labels ?? {}, answers);
    const plays = reading.plays.map((play) =>
      hasIds ? play : { ...play, result: resolve(play.result) },
    );
    const merges = { ...reading.merges, ...nameMerges.peek() };
    return { comparison: compareWithStored(plays, stored, merges), spellings };
  }, [reading, labels, answers, stored]);

  return {
    ...{ rows, layout, setLayout, titles, setTitles, answers, setAnswers },
    ...{ reading, dates, comparison, labels, loading, gameName },
    spellings: [...spellings.values()].filter(({ isExact }) => !isExact),
    newMerges: listUnknownMerges(nameMerges.peek(), reading.merges),
    hasLabels: games.every((each) => labels?.[each]),
    needsDateOrder:
      dates.orders.length > 1 && !dates.orders.some((order) => order === layout.dateOrder),
  };
}

export type Preview = ReturnType<typeof usePreview>;
