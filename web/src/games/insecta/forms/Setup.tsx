import { useEffect } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import type { SetupProps } from "../../../table/model/gameUi";
import { stateCount } from "../../../table/model/limits";
import { Collapsible } from "../../../ui/controls";
import {
  choiceSetting,
  flagSetting,
  optionsOf,
  SettingFields,
  type Values,
} from "../../../ui/forms/Setting";
import { useFormState } from "../../../ui/forms/useFormState";
import { term } from "../../../words";
import { type InsectaState, printed } from "../model";
import { t } from "../words";

/** Medals are drawn again each game. A game entered midway recorded only part of the deck. */
export function prefillRematch({ side_contact }: InsectaState, opening: InsectaState) {
  return {
    options: { side_contact, deck: opening.backfilling ? undefined : (opening.deck ?? undefined) },
  };
}

/** All the options are optional. */
export function Setup({ onChange }: SetupProps) {
  const [values, setValues] = useFormState<Values>("options", {});
  useEffect(() => {
    const colours = printed.slots.map((slot) => values[slot] ?? null);
    onChange({
      deck: values.deck,
      side_contact: values.side_contact,
      medal_colours: colours.some(Boolean) ? colours : null,
    } as Schemas["InsectaOptions"]);
  }, [values]);

  const options = optionsOf(printed.medal_colours, t);
  const settings = [
    flagSetting("side_contact", t("side_contact")),
    stateCount("deck", t("deck")),
    ...printed.slots.map((slot) =>
      choiceSetting(slot, term("medal", slot), options, { optional: true }),
    ),
  ];
  return (
    <Collapsible title={t("optional")}>
      <SettingFields settings={settings} values={values} onChange={setValues} />
    </Collapsible>
  );
}
