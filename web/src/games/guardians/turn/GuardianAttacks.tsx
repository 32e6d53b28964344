import { Button } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { playerOf, SEATS, type Space, useGuardians } from "../model";
import { t } from "../words";

/** A stack that reached enemy rubble without combat may attack the Guardian this turn. */
export function GuardianAttacks() {
  const { state, enter } = useGuardians();
  return SEATS.flatMap((player) =>
    Object.entries(playerOf(state, player).stacks)
      .filter(([, stack]) => stack.reached_rubble)
      .map(([space]) => (
        <Button
          key={space}
          onClick={() => enter({ type: "attack_guardian", player, space: space as Space })}
        >
          <Marker player={player} />
          {t("move_attack_guardian", { space })}
        </Button>
      )),
  );
}
