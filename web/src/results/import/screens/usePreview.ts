/** Reads an opened file again after each of the user's spellingAnswers. */

import { useMemo, useState } from "preact/hooks";
import type { GameId } from "../../../api/types";
import type { LoadGame } from "../../../table/model/gameUi";
import { useLoaded } from "../../../ui/useLoaded";
import { listUnknownMerges } from "../../model/nameMerges";
import type { Result } from "../../model/result";
import { nameMerges } from "../../storage/nameMergeStore";
import { compareWithStored } from "../model/duplicates";
import type { TitleAnswers } from "../model/reading";
import { makeResolver, type SpellingAnswers } from "../model/spellings";
import type { ParsedFile } from "../readers/readFile";
import { readPlays } from "../readers/readFile";
import { findDateOrdersOf, suggestLayout } from "../readers/spreadsheet/layout";
import { loadLabels } from "./loadLabels";

export interface PreviewInput {
  file: ParsedFile;
  game: GameId;
  loadGame: LoadGame;
  gameName: (game: GameId) => string;
  stored: Result[];
}

function needsLabels({ map, expansions, players }: Result): boolean {
  return Boolean(map || expansions?.length || players.some(({ side }) => side));
}

export function usePreview({ file, game, loadGame, gameName, stored }: PreviewInput) {
  const rows = file.kind === "spreadsheet" ? file.rows : [];
  const [layout, setLayout] = useState(() => suggestLayout(rows, game));
  const [titles, setTitles] = useState<TitleAnswers>(new Map());
  const [spellingAnswers, setSpellingAnswers] = useState<SpellingAnswers>(new Map());
  const reading = useMemo(() => readPlays(file, layout, titles), [layout, titles]);
  const dateOrders = useMemo(() => findDateOrdersOf(rows, layout), [layout]);

  // A shared file already has our ids.
  const hasIds = file.kind === "shared";
  const playsWithNames = reading.plays.filter(({ result }) => !hasIds && needsLabels(result));
  const games = [...new Set(playsWithNames.map(({ result }) => result.game))];
  const labelRequest = useLoaded(() => loadLabels(games, game, loadGame), [games.join()]);
  const labels = labelRequest.value;

  const { comparison, spellings } = useMemo(() => {
    const { resolve, spellings } = makeResolver(labels ?? {}, spellingAnswers);
    const plays = reading.plays.map((play) =>
      hasIds ? play : { ...play, result: resolve(play.result) },
    );
    const merges = { ...reading.merges, ...nameMerges.peek() };
    return { comparison: compareWithStored(plays, stored, merges), spellings };
  }, [reading, labels, spellingAnswers, stored]);

  return {
    ...{ rows, layout, setLayout, titles, setTitles, spellingAnswers, setSpellingAnswers },
    ...{ reading, dateOrders, comparison, labels, labelRequest, gameName },
    spellings: [...spellings.values()].filter(({ isExact }) => !isExact),
    newMerges: listUnknownMerges(nameMerges.peek(), reading.merges),
    hasLabels: games.every((each) => labels?.[each]),
    needsDateOrder:
      dateOrders.orders.length > 1 &&
      !dateOrders.orders.some((order) => order === layout.dateOrder),
  };
}

export type Preview = ReturnType<typeof usePreview>;
