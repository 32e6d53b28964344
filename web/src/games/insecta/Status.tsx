import { InsectaIcon } from "./icons";
import { printed, tileCount, useInsecta } from "./model";
import { m } from "./words";

/** How near the end is: the fullest collection of each kind of tile. */
export function Status() {
  const { state } = useInsecta();
  if (state.last_round && state.phase === "play") {
    return <p class="insecta-status last">{m("last_round")}</p>;
  }
  const most = printed.tiles_to_end;
  return (
    <div class="columns">
      {(["insect", "letter"] as const).map((kind) => {
        const count = Math.max(...Object.values(state.players).map((p) => tileCount(p, kind)));
        return (
          <p key={kind} class="insecta-status">
            <InsectaIcon of={kind} />
            {m(`most_${kind}s`)} <b>{`${count}/${most}`}</b>
            <i style={{ width: `${Math.min((100 * count) / most, 100)}%` }} />
          </p>
        );
      })}
    </div>
  );
}
