import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { limitAt } from "../../../table/model/limits";
import { Collapsible, NumberButtons, range } from "../../../ui/controls";
import {
  choiceSetting,
  flagSetting,
  numberSetting,
  type Setting,
  SettingFields,
  termOptions,
  type Values,
} from "../../../ui/forms/Setting";
import { term } from "../../../words";
import { playerOf, printed, useGodzilla } from "../model";
import { t } from "../words";

export function Refresh({ player }: { player: string }) {
  const { state, enter } = useGodzilla();
  const [values, setValues] = useState<Values>({});
  const me = playerOf(state, player);
  const refresh = (discard: number) => {
    const destroyed = [values.small && "small_building", values.large].filter(Boolean);
    const move = { type: "refresh", player, discard, draw: values.draw, destroyed };
    return enter(move as Schemas["GodzillaRefresh"]);
  };
  const optional = (summary: string, settings: Setting[]) => (
    <Collapsible title={summary}>
      <SettingFields settings={settings} values={values} onChange={setValues} />
    </Collapsible>
  );
  const options = termOptions("piece", printed.large_buildings);
  return (
    <section class="stack clash-panel">
      <h3>{term("phase", "refresh")}</h3>
      {me.kaiju === "mothra" &&
        optional(t("mothras_ability"), [
          flagSetting("small", t("a_small_building")),
          choiceSetting("large", t("a_large_building"), options, { optional: true }),
        ])}
      <NumberButtons label={t("how_many_discarded")} counts={range(0, me.hand)} onPick={refresh} />
      {optional(t("draw_fewer"), [
        numberSetting("draw", t("cards_drawn"), limitAt("refresh.draw")),
      ])}
    </section>
  );
}
