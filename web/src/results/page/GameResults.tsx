import { useState } from "preact/hooks";
import type { GameId } from "../../api/types";
import { hasPoints, MANIFESTS } from "../../games/manifests";
import { navigate } from "../../route";
import type { LoadGame } from "../../table/model/gameUi";
import { Button, Collapsible } from "../../ui/controls";
import { saveFile } from "../../ui/files";
import { useLoaded } from "../../ui/useLoaded";
import { toCsv } from "../model/csv";
import { toCsvRows } from "../model/csvLayout";
import { labelsOf } from "../model/labels";
import { normalizeResults, rankLeague } from "../model/league";
import { isCounted, type Result } from "../model/result";
import { sideLabel } from "../model/sides";
import { t } from "../words";
import { GameList } from "./GameList";
import { Highlights } from "./Highlights";
import { LeagueTable } from "./LeagueTable";
import { ResultSheet } from "./ResultSheet";

interface Props {
  game: GameId;
  results: Result[];
  loadGame: LoadGame;
}

/** One game's results. Solo plays have no opponent, so they are ranked separately. */
export function GameResults({ game, results, loadGame }: Props) {
  const [wantsSolo, setWantsSolo] = useState(false);
  const [openId, setOpenId] = useState<string>();
  const hasAny = results.length > 0;
  const loadUi = async () => (hasAny ? loadGame(game) : undefined);
  const labels = labelsOf(useLoaded(loadUi, [hasAny]).value);
  const { sides } = labels;

  const counted = normalizeResults(results.filter(isCounted));
  const removed = normalizeResults(results.filter((result) => !isCounted(result)));
  const solo = counted.filter(({ players }) => players.length === 1);
  const multiplayer = counted.filter(({ players }) => players.length > 1);
  const shown = multiplayer.length === 0 || (wantsSolo && solo.length > 0) ? solo : multiplayer;
  const players = rankLeague(shown, (player) => player.name);
  const bySide = rankLeague(shown, ({ side }) => side && sideLabel(side, sides));
  const open = [...counted, ...removed].find(({ id }) => id === openId);
  const side = MANIFESTS[game].side?.label();
  const points = hasPoints(game);
  const downloadCsv = () => {
    const text = toCsv(toCsvRows(game, counted, labels));
    saveFile(`${game}-results.csv`, new Blob([text], { type: "text/csv" }));
  };

  return (
    <>
      {solo.length > 0 && multiplayer.length > 0 && (
        <div class="segments">
          {[multiplayer, solo].map((group) => (
            <Button
              key={group === solo}
              aria-pressed={group === shown}
              onClick={() => setWantsSolo(group === solo)}
            >
              {t(group === solo ? "solo" : "together")}
            </Button>
          ))}
        </div>
      )}
      {shown.length > 0 ? (
        <>
          <Highlights {...{ game, players }} results={shown} />
          <LeagueTable heading={t("player")} rows={players} hasPoints={points} showsRecentPlays />
          {side && <LeagueTable heading={side} rows={bySide} hasPoints={points} />}
          {side && bySide.length === 0 && <small>{t("unnamed", { side })}</small>}
          <h2>{t("games")}</h2>
          <GameList results={shown} onOpen={setOpenId} />
          <Button onClick={downloadCsv}>{t("download_csv")}</Button>
        </>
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
      {removed.length > 0 && (
        <Collapsible title={t("removed", { count: removed.length })}>
          <GameList results={removed} onOpen={setOpenId} />
        </Collapsible>
      )}
      {open && <ResultSheet result={open} sides={sides} onClose={() => setOpenId(undefined)} />}
    </>
  );
}
