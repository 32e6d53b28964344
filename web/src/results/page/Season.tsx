import { useState } from "preact/hooks";
import type { GameId } from "../../api/types";
import { go } from "../../route";
import type { LoadGame } from "../../table/model/gameUi";
import { useLoaded } from "../../ui/useLoaded";
import { hasPoints, SIDE } from "../model/games";
import { league, season } from "../model/league";
import { counts, type Result } from "../model/result";
import { labelOf } from "../model/sides";
import { t } from "../words";
import { download } from "./download";
import { Feats } from "./Feats";
import { GameList } from "./GameList";
import { LeagueTable } from "./LeagueTable";
import { ResultSheet } from "./ResultSheet";

interface Props {
  game: GameId;
  results: Result[];
  loadGame: LoadGame;
}

/** One game's results. A solo game is won against the clock, so those stand apart. */
export function Season({ game, results, loadGame }: Props) {
  const [wantsSolo, setWantsSolo] = useState(false);
  const [openId, setOpenId] = useState<string>();
  const hasAny = results.length > 0;
  const loading = async () => (hasAny ? (await loadGame(game)).sides() : []);
  const sides = useLoaded(loading, [hasAny]).value ?? [];

  const counted = season(results.filter(counts));
  const removed = season(results.filter((result) => !counts(result)));
  const solo = counted.filter(({ players }) => players.length === 1);
  const together = counted.filter(({ players }) => players.length > 1);
  const shown = together.length === 0 || (wantsSolo && solo.length > 0) ? solo : together;
  const players = league(shown, (player) => player.name);
  const bySide = league(shown, ({ side }) => side && labelOf(side, sides));
  const open = [...counted, ...removed].find(({ id }) => id === openId);
  const points = hasPoints(game);

  return (
    <>
      {solo.length > 0 && together.length > 0 && (
        <div class="segments">
          {[together, solo].map((each) => (
            <button
              type="button"
              key={each === solo}
              aria-pressed={each === shown}
              onClick={() => setWantsSolo(each === solo)}
            >
              {t(each === solo ? "solo" : "together")}
            </button>
          ))}
        </div>
      )}
      {shown.length > 0 ? (
        <>
          <Feats {...{ game, players }} results={shown} />
          <LeagueTable heading={t("player")} lines={players} points={points} showsForm />
          <LeagueTable heading={t(SIDE[game])} lines={bySide} points={points} />
          {bySide.length === 0 && <small>{t("unnamed", { side: t(SIDE[game]) })}</small>}
          <h2>{t("games")}</h2>
          <GameList results={shown} onOpen={setOpenId} />
          <button type="button" onClick={() => download(game, counted, sides)}>
            {t("download_csv")}
          </button>
        </>
      ) : (
        <>
          <p class="results-none">
            <b>{t("none_yet")}</b> {t("none_yet_note")}
          </p>
          <button type="button" class="primary" onClick={() => go(`/new/${game}`)}>
            {t("play_one")}
          </button>
        </>
      )}
      {removed.length > 0 && (
        <details>
          <summary>{t("removed", { count: removed.length })}</summary>
          <GameList results={removed} onOpen={setOpenId} />
        </details>
      )}
      {open && <ResultSheet result={open} sides={sides} onClose={() => setOpenId(undefined)} />}
    </>
  );
}
