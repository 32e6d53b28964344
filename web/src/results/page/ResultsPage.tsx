import { useEffect, useState } from "preact/hooks";
import type { GameId } from "../../api/types";
import { go } from "../../route";
import { gameNames } from "../../storage";
import type { LoadGame } from "../../table/model/gameUi";
import { Emblem } from "../../ui/looks/Emblem";
import { Page, Waiting } from "../../ui/Page";
import { useLoaded } from "../../ui/useLoaded";
import { SIDE } from "../model/games";
import { counts, type Result } from "../model/result";
import { catchUp } from "../storage/fromTables";
import { allResults, edition } from "../storage/ledger";
import { t } from "../words";
import { Season } from "./Season";
import "./results.css";

const GAMES = Object.keys(SIDE) as GameId[];

function lastPlayed(results: Result[]): GameId {
  return results.filter(counts).sort((a, b) => b.began - a.began)[0]?.game ?? "mars";
}

interface Props {
  game?: GameId;
  loadGame: LoadGame;
  listGames: () => Promise<{ id: string; name: string }[]>;
}

/** With no `game`, it turns to the one that was played last. It waits for no server. */
export function ResultsPage({ game, loadGame, listGames }: Props) {
  const { value: results, error, retry } = useLoaded(allResults, [edition.value]);
  const listed = useLoaded(listGames, []).value;
  const [isCatchingUp, setCatchingUp] = useState(true);
  useEffect(() => {
    const stop = () => setCatchingUp(false);
    catchUp({ thorough: true }).then(stop, stop);
  }, []);
  useEffect(() => {
    if (results && !game) go(`/results/${lastPlayed(results)}`, { replace: true });
  }, [results, game]);
  if (!results || !game) return <Waiting error={error && new Error(t("not_read"))} retry={retry} />;

  const nameOf = (id: GameId) =>
    listed?.find((it) => it.id === id)?.name ?? gameNames.value[id] ?? id;
  const ofGame = (id: GameId) => results.filter((it) => it.game === id && it.players.length > 0);
  return (
    <Page title={nameOf(game)} subtitle={t("results")}>
      <nav class="columns results-games" aria-busy={isCatchingUp}>
        {GAMES.map((id) => (
          <button
            type="button"
            key={id}
            aria-current={id === game ? "page" : undefined}
            onClick={() => go(`/results/${id}`, { replace: true })}
          >
            <Emblem game={id} size={32} />
            <span class="unseen">{nameOf(id)} </span>
            {ofGame(id).filter(counts).length || null}
          </button>
        ))}
      </nav>
      <Season key={game} results={ofGame(game)} {...{ game, loadGame }} />
    </Page>
  );
}
