import type { Schemas } from "../../../api/types";
import { useTableData } from "../../../table/session/context";
import type { Session } from "../../../table/session/session";
import { Marker } from "../../../ui/players/Marker";
import { term } from "../../../words";
import { useMars } from "../model";
import { t } from "../words";
import { describeGoal, holderOf, idsInPlay, KINDS, type Kind, nameOf } from "./inPlay";
import "./milestones_awards.css";

type Standing = Schemas["Standing"];

function load(session: Session) {
  return session.get("/tables/{id}/standings", { before: session.past.value?.entry.revision });
}

/** Shows no figures if they could not be refreshed. */
export function useStandings(): (kind: Kind, id: string) => Standing | undefined {
  const { value, error } = useTableData(load);
  const standings = error ? [] : (value?.standings ?? []);
  return (kind, id) => standings.find(({ part, source }) => part === `${kind}s` && source === id);
}

/** Each player's figure. The line is there while loading, so that no row moves under a finger. */
export function Figures({ standing }: { standing?: Standing }) {
  const { session } = useMars();
  const isTied = !standing?.needs && standing?.ahead.length === session.players.length;
  return (
    <span class="standing">
      {session.players.map((player) => (
        <span
          key={player}
          role="img"
          aria-label={`${session.nameOf(player)} ${standing?.figures[player] ?? "–"}`}
          class={!isTied && standing?.ahead.includes(player) ? "ahead" : undefined}
        >
          <Marker player={player} /> {String(standing?.figures[player] ?? "–").replace("-", "−")}
        </span>
      ))}
    </span>
  );
}

export function Holder({ kind, id }: { kind: Kind; id: string }) {
  const { session, state } = useMars();
  const player = holderOf(kind, id, state);
  return player ? (
    <b>
      <Marker player={player} /> {t(`taken_by_${kind}`, { name: session.nameOf(player) })}
    </b>
  ) : null;
}

export function Standings() {
  const { state } = useMars();
  const standingIn = useStandings();
  return KINDS.filter((kind) => idsInPlay(kind, state).length > 0).map((kind) => (
    <section key={kind}>
      <h2>{term("part", `${kind}s`)}</h2>
      <ul class="changes standings">
        {idsInPlay(kind, state).map((id) => (
          <li key={id}>
            <span>
              {nameOf(kind, id, state)} <small>{describeGoal(kind, id, state)}</small>
              <Holder kind={kind} id={id} />
            </span>
            <Figures standing={standingIn(kind, id)} />
          </li>
        ))}
      </ul>
    </section>
  ));
}
