import { batch } from "@preact/signals";
import { useState } from "preact/hooks";
import { ColourButton } from "../../table/people/ColourButton";
import {
  lastColours,
  lastNames,
  lastSeating,
  recallColours,
  rememberColours,
} from "../../table/people/lastPlayers";
import { Button, Stepper, TextInput } from "../../ui/controls";
import { reseat, type Seating } from "../../ui/forms/seating";
import { Icon, IconButton } from "../../ui/Icon";
import type { Colour } from "../../ui/players/colours";
import { t } from "../../words";

interface Props {
  names: string[];
  colours: Colour[];
  least: number;
  most: number;
  /** Hides the button that draws a random order. */
  isOver: boolean;
}

export function resizeNames(names: string[], count: number): string[] {
  return Array.from({ length: count }, (_, index) => names[index] ?? "");
}

export function withDefaultNames(names: string[]): string[] {
  return names.map((name, index) => name.trim() || t("player_n", { n: index + 1 }));
}

function shuffle(indexes: number[]): Seating {
  const keyed = indexes.map((index) => ({ index, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ index }) => index);
}

export function NameFields({ names, colours, least, most, isOver }: Props) {
  const [drawn, setDrawn] = useState<string[]>();
  // Colours that were picked before their player's name was typed.
  const [pickedBeforeName] = useState(new Set<Colour>());
  const [indexes, displayNames] = [[...names.keys()], withDefaultNames(names)];
  const setNames = (next: string[]) => {
    lastNames.value = next;
  };
  const recolour = (index: number, next: Colour[]) => {
    lastColours.value = next;
    rememberColours(names, next, colours);
    if (!names[index]?.trim()) pickedBeforeName.add(next[index] as Colour);
  };
  const onNameEntered = (index: number) => {
    const colour = colours[index] as Colour;
    if (pickedBeforeName.delete(colour)) rememberColours([names[index] ?? ""], [colour]);
    recallColours(names, colours);
  };
  const rearrange = (order: Seating) =>
    batch(() => {
      lastNames.value = reseat(names, order);
      lastColours.value = reseat(colours, order);
      lastSeating.value = reseat(lastSeating.peek(), order);
    });
  const swap = (a: number, b: number) => rearrange(indexes.with(a, b).with(b, a));
  const draw = () => {
    rearrange(shuffle(indexes));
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
          onChange={(count) => setNames(resizeNames(names, count))}
        />
      )}
      {names.map((name, index) => (
        <div class="inline" key={index}>
          <ColourButton
            index={index}
            names={displayNames}
            colours={colours}
            onChange={(next) => recolour(index, next)}
          />
          <TextInput
            name={`players.${index}`}
            label={t("player_n", { n: index + 1 })}
            maxLength={40}
            autocomplete="off"
            value={name}
            onText={(text) => setNames(names.with(index, text))}
            onChange={() => onNameEntered(index)}
          />
          {names.length > 1 && (
            <IconButton
              icon={index ? "up" : "down"}
              label={t(index ? "move_up" : "move_down", { name: displayNames[index] })}
              onClick={() => swap(index, index ? index - 1 : 1)}
            />
          )}
        </div>
      ))}
      {names.length > 1 && (
        <div class="inline">
          <small class="row-text" aria-live="polite">
            {isAsDrawn ? t("drawn", { name: displayNames[0] }) : t("seat_order")}
          </small>
          {!isOver && (
            <Button onClick={draw}>
              <Icon name="die" />
              {t("draw_order")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
