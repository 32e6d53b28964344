import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameId } from "../../api/types";
import { GAME_IDS } from "../../games/registry";
import { navigate } from "../../route";
import { gameNames } from "../../storage";
import type { LoadGame } from "../../table/model/gameUi";
import { Button } from "../../ui/controls";
import { LoadingPage, Page } from "../../ui/Page";
import { Emblem } from "../../ui/theme/Emblem";
import { useLoaded } from "../../ui/useLoaded";
import { isCounted, type Result } from "../model/result";
import { recordMissingResults } from "../storage/recordResults";
import { loadResults, resultsVersion } from "../storage/resultStore";
import { t } from "../words";
import { GameResults } from "./GameResults";
import "./results.css";

function lastPlayed(results: Result[]): GameId {
  return results.filter(isCounted).sort((a, b) => b.began - a.began)[0]?.game ?? GAME_IDS[0];
}

interface Props {
  game?: GameId;
  loadGame: LoadGame;
  listGames: () => Promise<{ id: string; name: string }[]>;
}

/** Without `game`, it redirects to the game that was played last. It works offline. */
export function ResultsPage({ game, loadGame, listGames }: Props) {
  const { value: results, error, retry } = useLoaded(loadResults, [resultsVersion.value]);
  const games = useLoaded(listGames, []).value;
  const [isRecording, setRecording] = useState(true);
  useEffect(() => {
    const stop = () => setRecording(false);
    recordMissingResults({ thorough: true }).then(stop, stop);
  }, []);
  useEffect(() => {
    if (results && !game) navigate(`/results/${lastPlayed(results)}`, { replace: true });
  }, [results, game]);
  const ofGame = useMemo(
    () => results?.filter((item) => item.game === game && item.players.length > 0) ?? [],
    [results, game],
  );
  if (!results || !game)
    return <LoadingPage error={error && new Error(t("results_unavailable"))} retry={retry} />;

  const nameOf = (id: GameId) =>
    games?.find((item) => item.id === id)?.name ?? gameNames.value[id] ?? id;
  const countOf = (id: GameId) =>
    results.filter((item) => item.game === id && isCounted(item)).length;
  return (
    <Page title={nameOf(game)} subtitle={t("results")}>
      <nav class="columns results-games" aria-busy={isRecording}>
        {GAME_IDS.map((id) => (
          <Button
            key={id}
            aria-current={id === game ? "page" : undefined}
            onClick={() => navigate(`/results/${id}`, { replace: true })}
          >
            <Emblem game={id} size={32} />
            <span class="visually-hidden">{nameOf(id)} </span>
            {countOf(id) || null}
          </Button>
        ))}
      </nav>
      <GameResults key={game} results={ofGame} {...{ game, loadGame }} gameName={nameOf} />
    </Page>
  );
}
