import type { ComponentChildren } from "preact";
import { ScrollToTop } from "../../../ui/ScrollToTop";
import { Mat, Opponents } from "../mat/Mat";
import { dueEvent, useGodzilla } from "../model";
import { Actions } from "./Actions";
import { AnyTimeMoves } from "./AnyTimeMoves";
import { Defence } from "./Defence";
import { Events } from "./Events";
import { EndCheck, RevealTrophies } from "./GameEnd";
import { Refresh } from "./Refresh";
import { Waiting } from "./Waiting";

export function Play({ player }: { player: string }) {
  const { state } = useGodzilla();
  const isPlaying = state.phase !== "scoring" && state.phase !== "finished";
  return (
    <>
      <ScrollToTop trigger={[state.phase, dueEvent(state), state.hits[0]?.target].join()} />
      <Mat player={player} />
      <Phase player={player} />
      {isPlaying && <AnyTimeMoves player={player} />}
      <Opponents player={player} />
    </>
  );
}

function Phase({ player }: { player: string }) {
  const { session, state } = useGodzilla();
  const waiting = session.waitingOn;
  const hit = state.hits.find((pending) => pending.target === player) ?? state.hits[0];
  const canPlayOn = hit?.target !== player && state.house_rules.includes("out_of_turn");
  const defence = hit && (
    <Defence key={`${hit.target} ${state.hits.length}`} hit={hit} viewer={player} />
  );
  if (hit && !canPlayOn) return defence;

  const screens: Record<typeof state.phase, ComponentChildren> = {
    action: <Actions player={player} />,
    event: <Events player={player} />,
    end_check: <EndCheck player={player} />,
    refresh: waiting.includes(player) && <Refresh player={player} />,
    scoring: waiting.includes(player) && <RevealTrophies player={player} />,
    finished: null,
  };
  return (
    <>
      {defence}
      {screens[state.phase] || <Waiting seats={waiting} />}
    </>
  );
}
