import { Button } from "../../../../ui/controls";
import { Glyph } from "../../../../ui/Icon";
import { term } from "../../../../words";
import type { PlayerProps } from "../../expansion";
import { PATHS } from "../../icons";
import { tracksIn } from "../../inPlay";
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
        {tracksIn(state).map(({ id, level, most }) => (
          <Button
            key={id}
            class={level < most ? "primary" : "dim"}
            onClick={() => enter({ type: "world_government", player, parameter: id } as MarsMove)}
          >
            <Glyph path={PATHS[id] ?? ""} />
            {term("parameter", id)}
          </Button>
        ))}
      </div>
    </>
  );
}
