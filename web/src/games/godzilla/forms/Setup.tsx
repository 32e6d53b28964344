import { useEffect } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import type { SetupProps } from "../../../table/model/gameUi";
import { countsIn } from "../../../table/model/limits";
import {
  choiceSetting,
  Select,
  SettingField,
  SettingFields,
  seatOptions,
  termOptions,
  type Values,
} from "../../../ui/forms/Setting";
import { useFormState } from "../../../ui/forms/useFormState";
import { usePlayerFormState } from "../../../ui/forms/usePlayerFormState";
import { term } from "../../../words";
import { type GameEvent, type GodzillaState, printed } from "../model";
import { t } from "../words";

const boxCount = countsIn("state.box");

/** Picking a value that is used elsewhere swaps the two, which prevents duplicates. */
function swapped<T>(order: T[], index: number, picked: T): T[] {
  return order.with(order.indexOf(picked), order[index] as T).with(index, picked);
}

/** The first King is chosen again each game. */
export function prefillRematch(state: GodzillaState) {
  const kaiju = Object.keys(state.players)
    .sort()
    .map((seat) => state.players[seat]?.kaiju);
  return {
    kaiju: [...new Set([...kaiju, ...printed.kaiju])],
    events: [...new Set([state.upper_event, state.lower_event, ...Object.keys(printed.events)])],
  };
}

function useKingField(names: string[]) {
  const [picked, setKing] = usePlayerFormState("king", "");
  const options = seatOptions(names);
  const king = options.some(([seat]) => seat === picked) ? picked : "p1";
  const field = (
    <SettingField
      setting={choiceSetting("king", term("part", "king"), options)}
      value={king}
      onChange={(seat) => setKing(String(seat))}
    />
  );
  return { king, field };
}

/** The only option that counters need. */
export function FirstKing({ names, onChange }: SetupProps) {
  const { king, field } = useKingField(names);
  useEffect(() => onChange({ king }), [king]);
  return field;
}

export function Setup({ names, onChange }: SetupProps) {
  const [kaiju, setKaiju] = usePlayerFormState("kaiju", printed.kaiju);
  const [events, setEvents] = useFormState<GameEvent[]>("events", [
    ...new Set(["armored_assault", "rush_hour", ...Object.keys(printed.events)] as GameEvent[]),
  ]);
  const { king, field: kingField } = useKingField(names);
  const [mats, setMats] = useFormState<Values>("mats", {});
  const playing = kaiju.slice(0, names.length);

  useEffect(() => {
    const options = { box: mats, kaiju: playing, king, events: events.slice(0, 2) };
    onChange(options as Schemas["GodzillaOptions"]);
  }, [names.length, kaiju, events, king, mats]);

  return (
    <>
      <div class="pairs">
        {playing.map((id, index) => (
          <Select
            key={index}
            label={t("kaiju_of", { name: names[index] })}
            options={termOptions("kaiju", printed.kaiju)}
            value={id}
            onChange={(to) => setKaiju(swapped(kaiju, index, to))}
          />
        ))}
      </div>
      {kingField}
      {(["upper_event", "lower_event"] as const).map((key, index) => (
        <Select
          key={key}
          label={t(key)}
          options={termOptions("event", Object.keys(printed.events))}
          value={events[index] as GameEvent}
          onChange={(to) => setEvents(swapped(events, index, to))}
        />
      ))}
      <SettingFields
        legend={t("from_the_mats")}
        settings={[
          boxCount("energy_cap", t("energy_cap")),
          ...(playing.includes("king_ghidorah")
            ? [boxCount("awakening_start", t("awakening_start"))]
            : []),
        ]}
        values={mats}
        onChange={setMats}
      />
    </>
  );
}
