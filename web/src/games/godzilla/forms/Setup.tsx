import { useEffect } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import type { SetupProps } from "../../../table/model/gameUi";
import { countsIn } from "../../../table/model/limits";
import {
  choiceSetting,
  Select,
  SettingField,
  SettingFields,
  termOptions,
  type Values,
} from "../../../ui/forms/Setting";
import { useFormState } from "../../../ui/forms/useFormState";
import { usePlayerFormState } from "../../../ui/forms/usePlayerFormState";
import { term } from "../../../words";
import { type GameEvent, type GodzillaState, printed } from "../model";
import { t } from "../words";

const boxCount = countsIn("state.box");

/** Picking what another place holds swaps the two, so that nothing is ever picked twice. */
function swapped<T>(order: T[], at: number, picked: T): T[] {
  return order.with(order.indexOf(picked), order[at] as T).with(at, picked);
}

/** The first King is settled anew for each game. */
export function setUpLike(state: GodzillaState) {
  const kaiju = Object.keys(state.players)
    .sort()
    .map((seat) => state.players[seat]?.kaiju);
  return {
    kaiju: [...new Set([...kaiju, ...printed.kaiju])],
    events: [...new Set([state.upper_event, state.lower_event, ...Object.keys(printed.events)])],
  };
}

function useKing(names: string[]) {
  const [picked, setKing] = usePlayerFormState("king", "");
  const options = names.map((name, at): [string, string] => [`p${at + 1}`, name]);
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

/** All that counters need to know. */
export function FirstKing({ names, onChange }: SetupProps) {
  const { king, field } = useKing(names);
  useEffect(() => onChange({ king }), [king]);
  return field;
}

export function Setup({ names, onChange }: SetupProps) {
  const [kaiju, setKaiju] = usePlayerFormState("kaiju", printed.kaiju);
  const [events, setEvents] = useFormState<GameEvent[]>("events", [
    ...new Set(["armored_assault", "rush_hour", ...Object.keys(printed.events)] as GameEvent[]),
  ]);
  const { king, field: kingField } = useKing(names);
  const [mats, setMats] = useFormState<Values>("mats", {});
  const playing = kaiju.slice(0, names.length);

  useEffect(() => {
    const options = { box: mats, kaiju: playing, king, events: events.slice(0, 2) };
    onChange(options as Schemas["GodzillaOptions"]);
  }, [names.length, kaiju, events, king, mats]);

  return (
    <>
      <div class="pairs">
        {playing.map((each, at) => (
          <Select
            key={at}
            label={t("kaiju_of", { name: names[at] })}
            options={termOptions("kaiju", printed.kaiju)}
            value={each}
            onChange={(to) => setKaiju(swapped(kaiju, at, to))}
          />
        ))}
      </div>
      {kingField}
      {(["upper_event", "lower_event"] as const).map((key, at) => (
        <Select
          key={key}
          label={t(key)}
          options={termOptions("event", Object.keys(printed.events))}
          value={events[at] as GameEvent}
          onChange={(to) => setEvents(swapped(events, at, to))}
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
