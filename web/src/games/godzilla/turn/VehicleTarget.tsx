import type { Schemas } from "../../../api/types";
import { Collapsible, Toggle } from "../../../ui/controls";
import { optionsOf, Select } from "../../../ui/forms/Setting";
import { useGodzilla } from "../model";
import { t } from "../words";

export type Hunt = Pick<Schemas["GodzillaHuntInput"], "nearest"> & { towards?: string };

/** Optionally checks where a vehicle moves. The answer is sent with the hits. */
export function VehicleTarget({ hunt, onChange }: { hunt: Hunt; onChange: (hunt: Hunt) => void }) {
  const { session } = useGodzilla();
  const options = optionsOf(session.players, (seat) => session.nameOf(seat));
  const mark = (seat: string, on: boolean) => {
    const others = hunt.nearest.filter((other) => other !== seat);
    onChange({ ...hunt, nearest: on ? [...others, seat] : others });
  };
  return (
    <Collapsible title={t("check_quarry")}>
      <fieldset class="pairs">
        <legend>{t("nearest_to_it")}</legend>
        {options.map(([seat, name]) => (
          <Toggle
            key={seat}
            label={name}
            on={hunt.nearest.includes(seat)}
            onChange={(on) => mark(seat, on)}
          />
        ))}
      </fieldset>
      {hunt.nearest.length > 0 && (
        <Select
          label={t("heads_for")}
          options={options}
          value={hunt.towards}
          onChange={(towards) => onChange({ ...hunt, towards })}
        />
      )}
    </Collapsible>
  );
}
