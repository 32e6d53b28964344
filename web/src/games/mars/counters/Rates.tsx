import { useState } from "preact/hooks";
import { stateCount } from "../../../table/model/limits";
import type { Edit } from "../../../table/session/adjustments";
import { Button, Stepper, Toggle } from "../../../ui/controls";
import type { Setting } from "../../../ui/forms/Setting";
import { flagSetting } from "../../../ui/forms/Setting";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import type { PlayerProps } from "../expansion";
import { useMars } from "../model";
import { t } from "../words";

export const METALS = ["steel", "titanium"] as const;
export const PAYING_RESOURCES = [...METALS, "heat", "plants"] as const;
export type PayingResource = (typeof PAYING_RESOURCES)[number];

export function rateSettings(player: string): Setting[] {
  const key = (name: string) => `players.${player}.rates.${name}`;
  const rateSetting = (resource: PayingResource) =>
    stateCount(key(resource), t("rate_of", { resource: term("resource", resource) }));
  return [
    ...METALS.map(rateSetting),
    stateCount(key("greenery"), t("rate_greenery")),
    rateSetting("heat"),
    rateSetting("plants"),
    flagSetting(key("keeps_energy"), t("keeps_energy")),
  ];
}

/** Several changed rates, as for Advanced Alloys, are saved as one entry. */
export function Rates({ player, me, onClose }: PlayerProps & { onClose: () => void }) {
  const { writer } = useMars();
  const [changed, setChanged] = useState<Record<string, unknown>>({});
  const current = (key: string) =>
    (me.rates as Record<string, unknown>)[key.split(".").at(-1) ?? ""];
  const done = () => {
    const edits = Object.entries(changed)
      .filter(([key, value]) => value !== current(key))
      .map(([key, value]): Edit => ({ op: "set", key, value }));
    onClose();
    if (edits.length > 0) writer.adjust(edits);
  };
  return (
    <Sheet title={`${me.name} · ${t("rates")}`} onClose={onClose}>
      <small>{t("rates_note")}</small>
      {rateSettings(player).map((setting) => {
        const { key, label } = setting;
        const value = changed[key] ?? current(key);
        const onChange = (next: unknown) => setChanged({ ...changed, [key]: next });
        if (setting.kind !== "number") {
          return <Toggle key={key} label={label} on={Boolean(value)} onChange={onChange} />;
        }
        const { least, most } = setting;
        return <Stepper key={key} value={Number(value)} {...{ label, least, most, onChange }} />;
      })}
      <Button class="primary pinned" onClick={done}>
        {t("done")}
      </Button>
    </Sheet>
  );
}
