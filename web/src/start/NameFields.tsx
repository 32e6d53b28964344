import { batch } from "@preact/signals";
import { useState } from "preact/hooks";
import { ColourButton } from "../table/people/ColourButton";
import {
  lastColours,
  lastNames,
  lastSeating,
  recallColours,
  rememberColours,
} from "../table/people/lastNames";
import type { Colour } from "../ui/colours";
import { Stepper } from "../ui/fields";
import { Icon, IconButton } from "../ui/Icon";
import { reseated, type Seating } from "../ui/seating";
import { t } from "../words";

interface Props {
  names: string[];
  colours: Colour[];
  least: number;
  most: number;
  /** The game has been played, so there is no order to draw. */
  isOver: boolean;
}

export function resized(names: string[], count: number): string[] {
  return Array.from({ length: count }, (_, at) => names[at] ?? "");
}

/** Nobody has to type a name. */
export function withDefaults(names: string[]): string[] {
  return names.map((name, at) => name.trim() || t("player_n", { n: at + 1 }));
}

function drawLots(places: number[]): Seating {
  const lots = places.map((place) => ({ place, lot: Math.random() }));
  return lots.sort((a, b) => a.lot - b.lot).map(({ place }) => place);
}

export function NameFields({ names, colours, least, most, isOver }: Props) {
  const [drawn, setDrawn] = useState<string[]>();
  // Colours that were picked before their player's name was typed.
  const [pickedEarly] = useState(new Set<Colour>());
  const [places, called] = [[...names.keys()], withDefaults(names)];
  const rename = (to: string[]) => {
    lastNames.value = to;
  };
  const recolour = (at: number, to: Colour[]) => {
    lastColours.value = to;
    rememberColours(names, to, colours);
    if (!names[at]?.trim()) pickedEarly.add(to[at] as Colour);
  };
  const named = (at: number) => {
    const own = colours[at] as Colour;
    if (pickedEarly.delete(own)) rememberColours([names[at] ?? ""], [own]);
    recallColours(names, colours);
  };
  const rearrange = (order: Seating) =>
    batch(() => {
      lastNames.value = reseated(names, order);
      lastColours.value = reseated(colours, order);
      lastSeating.value = reseated(lastSeating.peek(), order);
    });
  const swap = (a: number, b: number) => rearrange(places.with(a, b).with(b, a));
  const draw = () => {
    rearrange(drawLots(places));
    setDrawn(lastNames.peek());
  };
  const isAsDrawn = drawn === lastNames.value;

  return (
    <>
      {least < most && (
        <Stepper
          label={t("players")}
          value={names.length}
          least={least}
          most={most}
          onChange={(count) => rename(resized(names, count))}
        />
      )}
      {names.map((name, at) => (
        <div class="inline" key={at}>
          <ColourButton
            at={at}
            names={called}
            colours={colours}
            onChange={(to) => recolour(at, to)}
          />
          <input
            name={`players.${at}`}
            aria-label={t("player_n", { n: at + 1 })}
            placeholder={t("player_n", { n: at + 1 })}
            maxLength={40}
            autocomplete="off"
            value={name}
            onInput={(event) => rename(names.with(at, event.currentTarget.value))}
            onChange={() => named(at)}
          />
          {names.length > 1 && (
            <IconButton
              icon={at ? "up" : "down"}
              label={t(at ? "move_up" : "move_down", { name: called[at] })}
              onClick={() => swap(at, at ? at - 1 : 1)}
            />
          )}
        </div>
      ))}
      {names.length > 1 && (
        <div class="inline">
          <small class="row-text" aria-live="polite">
            {isAsDrawn ? t("drawn", { name: called[0] }) : t("seat_order")}
          </small>
          {!isOver && (
            <button type="button" onClick={draw}>
              <Icon name="die" />
              {t("draw_order")}
            </button>
          )}
        </div>
      )}
    </>
  );
}
