import { Marker } from "../../../ui/players/Marker";
import { playerOf, SEATS, type Space, useGuardians } from "../model";
import { t } from "../words";

/** A stack that has reached enemy rubble with no combat may go on to the Guardian this turn. */
export function Assaults() {
  const { state, enter } = useGuardians();
  return SEATS.flatMap((player) =>
    Object.entries(playerOf(state, player).stacks)
      .filter(([, stack]) => stack.reached_rubble)
      .map(([space]) => (
        <button
          type="button"
          key={space}
          onClick={() => enter({ type: "attack_guardian", player, space: space as Space })}
        >
          <Marker player={player} />
          {t("move_attack_guardian", { space })}
        </button>
      )),
  );
}
