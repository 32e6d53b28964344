import { useMemo, useState } from "preact/hooks";
import type { GameId } from "../../api/types";
import { navigate } from "../../route";
import type { LoadGame } from "../../table/model/gameUi";
import { Button } from "../../ui/controls";
import { showError } from "../../ui/ErrorSheet";
import { saveFile } from "../../ui/files";
import { useLoaded } from "../../ui/useLoaded";
import { gameWords } from "../../words";
import { MergeNamesSheet } from "../edit/MergeNamesSheet";
import { AddPlaySheet } from "../edit/PlaySheets";
import { writeSharedFile } from "../import/writeSharedFile";
import { toCsv } from "../model/csv";
import { toCsvRows } from "../model/csvLayout";
import { type Filter, filterResults, isFiltering } from "../model/filter";
import { labelsOf } from "../model/labels";
import { listNames, normalizeResults } from "../model/league";
import { isCounted, type Result } from "../model/result";
import { nameMerges } from "../storage/nameMergeStore";
import { t } from "../words";
import { FilterFields } from "./FilterFields";
import { GameList } from "./GameList";
import { LazySection } from "./LazySection";
import { ResultSheet } from "./ResultSheet";
import { Standings } from "./Standings";

interface Props {
  game: GameId;
  results: Result[];
  loadGame: LoadGame;
  gameName: (game: GameId) => string;
}

/** Solo plays have no opponent, so they are ranked separately. */
function groupResults(results: Result[]) {
  const all = normalizeResults(results, nameMerges.value);
  const counted = all.filter(isCounted);
  return {
    all,
    counted,
    names: listNames(counted),
    removed: all.filter((result) => !isCounted(result)),
    solo: counted.filter(({ players }) => players.length === 1),
    multiplayer: counted.filter(({ players }) => players.length > 1),
  };
}

/** One game's results. */
export function GameResults({ game, results, loadGame, gameName }: Props) {
  const [wantsSolo, setWantsSolo] = useState(false);
  const [filter, setFilter] = useState<Filter>({});
  const [openId, setOpenId] = useState<string>();
  const [sheet, setSheet] = useState<"add" | "merge">();
  const [importer, setImporter] = useState<typeof import("../import/screens/ImportSheet")>();
  const needsLabels = results.length > 0 || sheet === "add";
  const ui = useLoaded(async () => (needsLabels ? loadGame(game) : undefined), [needsLabels]).value;
  const labels = useMemo(() => labelsOf(ui), [ui, gameWords.value]);

  const { all, counted, names, removed, solo, multiplayer } = useMemo(
    () => groupResults(results),
    [results, nameMerges.value],
  );
  const group = multiplayer.length === 0 || (wantsSolo && solo.length > 0) ? solo : multiplayer;
  const shown = useMemo(() => filterResults(group, filter), [group, filter]);
  const open = all.find(({ id }) => id === openId);
  const stored = results.find(({ id }) => id === openId);
  const filterTitle = isFiltering(filter)
    ? t("filtered", { shown: shown.length, count: group.length })
    : t("filter");

  const downloadCsv = () => {
    const text = toCsv(toCsvRows(game, counted, labels));
    saveFile(`${game}-results.csv`, new Blob([text], { type: "text/csv" }));
  };
  const shareFile = () => {
    const text = writeSharedFile(game, results, nameMerges.value);
    saveFile(`${game}-results.json`, new Blob([text], { type: "application/json" }));
  };
  const openImport = () =>
    import("../import/screens/ImportSheet").then(setImporter, () => showError(t("unreachable")));
  const showGroup = (isSolo: boolean) => {
    setWantsSolo(isSolo);
    setFilter({});
  };
  const closeSheet = () => setSheet(undefined);

  return (
    <>
      {solo.length > 0 && multiplayer.length > 0 && (
        <div class="segments">
          {[false, true].map((isSolo) => (
            <Button
              key={isSolo}
              aria-pressed={isSolo === (group === solo)}
              onClick={() => showGroup(isSolo)}
            >
              {t(isSolo ? "solo" : "together")}
            </Button>
          ))}
        </div>
      )}
      {(group.length > 1 || isFiltering(filter)) && (
        <LazySection title={filterTitle}>
          <FilterFields results={group} {...{ labels, filter }} onChange={setFilter} />
        </LazySection>
      )}
      {shown.length > 0 && (
        <Standings game={game} results={shown} sides={labels.sides} onOpen={setOpenId} />
      )}
      {shown.length === 0 && group.length > 0 && <p class="results-none">{t("none_match")}</p>}
      {group.length > 0 ? (
        <Button onClick={downloadCsv}>{t("download_csv")}</Button>
      ) : (
        <>
          <p class="results-none">
            <b>{t("none_yet")}</b> {t("none_yet_note")}
          </p>
          <Button primary onClick={() => navigate(`/new/${game}`)}>
            {t("play_one")}
          </Button>
        </>
      )}
      <div class="columns quiet-buttons">
        <Button onClick={() => setSheet("add")}>{t("add_play")}</Button>
        {names.length > 0 && <Button onClick={() => setSheet("merge")}>{t("merge_names")}</Button>}
      </div>
      <div class="columns quiet-buttons">
        <Button onClick={openImport}>{t("import_plays")}</Button>
        {counted.length > 0 && <Button onClick={shareFile}>{t("share_results")}</Button>}
      </div>
      {removed.length > 0 && (
        <LazySection title={t("removed", { count: removed.length })}>
          <GameList results={removed} onOpen={setOpenId} />
        </LazySection>
      )}
      {open && stored && (
        <ResultSheet
          result={open}
          {...{ stored, labels, names }}
          onClose={() => setOpenId(undefined)}
        />
      )}
      {sheet === "add" && (
        <AddPlaySheet {...{ game, labels, names }} onAdded={setOpenId} onClose={closeSheet} />
      )}
      {importer && (
        <importer.ImportSheet
          {...{ game, loadGame, gameName }}
          onClose={() => setImporter(undefined)}
        />
      )}
      {sheet === "merge" && (
        <MergeNamesSheet results={counted} names={names} onClose={closeSheet} />
      )}
    </>
  );
}
