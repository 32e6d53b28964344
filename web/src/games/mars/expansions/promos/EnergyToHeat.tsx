import { Button, NumberButtons, range } from "../../../../ui/controls";
import type { PlayerProps } from "../../expansion";
import { MarsIcon } from "../../icons";
import { useMars } from "../../model";
import { Waiting } from "../../turn/Waiting";
import { t } from "../words";

/** Supercapacitors' owner chooses how much energy to keep, and then all players produce. */
export function EnergyToHeat({ player, me }: PlayerProps) {
  const { state, enter } = useMars();
  if (state.active_player !== player) return <Waiting />;
  const { energy } = me.stock;
  const keep = (keptEnergy: number) =>
    enter({ type: "convert_energy", player, amount: energy - keptEnergy });
  return (
    <>
      <Button primary onClick={() => keep(0)}>
        <MarsIcon of="heat" />
        {t("all_to_heat", { count: energy })}
      </Button>
      <NumberButtons
        label={t("energy_kept")}
        counts={range(1, Math.min(energy, 99))}
        onPick={keep}
      />
    </>
  );
}
