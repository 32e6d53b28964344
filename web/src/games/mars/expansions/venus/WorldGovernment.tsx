import { Glyph } from "../../../../ui/Icon";
import { term } from "../../../../words";
import type { PlayerProps } from "../../expansion";
import { PATHS } from "../../icons";
import { levelOf, tracksIn } from "../../inPlay";
import { type MarsMove, useMars } from "../../model";
import { Waiting } from "../../turn/Waiting";
import { t } from "../words";

export function WorldGovernment({ player }: PlayerProps) {
  const { state, enter } = useMars();
  if (state.active_player !== player) return <Waiting />;
  return (
    <>
      <h2>{t("which_parameter")}</h2>
      <div class="pairs shortcuts">
        {tracksIn(state).map((track) => (
          <button
            type="button"
            key={track.id}
            class={levelOf(state, track) < track.most ? "primary" : "dim"}
            onClick={() =>
              enter({ type: "world_government", player, parameter: track.id } as MarsMove)
            }
          >
            <Glyph path={PATHS[track.id] ?? ""} />
            {term("parameter", track.id)}
          </button>
        ))}
      </div>
    </>
  );
}
