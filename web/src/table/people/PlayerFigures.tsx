import type { ComponentChildren } from "preact";
import { Marker } from "../../ui/players/Marker";
import { useTable } from "../session/context";

/** A list of the players, with one figure each. */
export function PlayerFigures({ figureOf }: { figureOf: (player: string) => ComponentChildren }) {
  const { session } = useTable();
  return (
    <ul class="changes">
      {session.players.map((player) => (
        <li key={player}>
          <span>
            <Marker player={player} /> {session.nameOf(player)}
          </span>
          <b>{figureOf(player)}</b>
        </li>
      ))}
    </ul>
  );
}
