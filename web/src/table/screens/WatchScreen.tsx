import type { Score } from "../../api/types";
import { Marker } from "../../ui/players/Marker";
import { Emblem } from "../../ui/theme/Emblem";
import { t } from "../../words";
import { CounterValues } from "../counters/Counters";
import { Delta } from "../entries/Delta";
import { LastEntry } from "../entries/LastEntry";
import { SavedMark } from "../entries/WaitingEntries";
import { RematchOffer } from "../rematch/RematchOffer";
import { Ending } from "../score/ending/Ending";
import { loadScore, withNames } from "../score/namedScore";
import { ScoreSheet } from "../score/ScoreSheet";
import { heading, standing } from "../session/captions";
import { useTable, useTableData } from "../session/context";
import { PanelBoundary } from "./errorBoundaries";
import { Heading } from "./Heading";
import "./watching.css";

/** A read-only view of the whole game, for a tablet in the middle of the table. */
export function WatchScreen() {
  const { session } = useTable();
  const { ui, isCountersOnly } = session;
  const Status = isCountersOnly ? ui.counters?.Status : ui.Status;
  const { score, ended } = useTableData(loadScore).value ?? {};
  return (
    <div class="table watching" data-revision={session.revision}>
      <header>
        <div class="bar band">
          <Emblem game={session.game} size={28} />
          <Heading text={heading(session)} />
          <small>{t("watching")}</small>
          <SavedMark />
        </div>
        <PanelBoundary>{Status && !session.isOver && <Status />}</PanelBoundary>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no control. */}
      <main tabIndex={0}>
        <PanelBoundary>
          {score?.final ? (
            <Ending {...withNames(session, score)} game={session.game} ui={ui} ended={ended} />
          ) : (
            <GameInProgress score={score} />
          )}
        </PanelBoundary>
      </main>
      <PanelBoundary>
        <RematchOffer />
        <LastEntry />
      </PanelBoundary>
    </div>
  );
}

function GameInProgress({ score }: { score?: Score }) {
  const { session } = useTable();
  const { ui, isCountersOnly } = session;
  const { Board, Holdings, Standings } = isCountersOnly
    ? { Board: CounterValues, Holdings: CounterValues, Standings: undefined }
    : ui;
  const waiting = session.waitingOn;
  return (
    <>
      <div class="seats">
        {session.players.map((player) => (
          <div
            key={player}
            class={`stack seat ${player} ${waiting.includes(player) ? "waited-on" : ""}`}
          >
            <h2>
              <Marker player={player} /> {session.nameOf(player)}{" "}
              <span>
                · {standing(session, player).text}
                <Delta of={standing(session, player).figure} />
              </span>{" "}
              {waiting.includes(player) && <span class="to-play">· {t("to_play")}</span>}
            </h2>
            {Holdings && <Holdings player={player} />}
          </div>
        ))}
      </div>
      <div class="watch-panels">
        {Board && (
          <div class="stack board">
            <Board />
          </div>
        )}
        <div class="stack">
          {isCountersOnly && !session.isOver && <small>{t("score_of_counters")}</small>}
          {score && <ScoreSheet {...withNames(session, score)} />}
        </div>
        {Standings && <Standings />}
      </div>
    </>
  );
}
