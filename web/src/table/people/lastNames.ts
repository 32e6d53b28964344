/** Who played last, in which order and colours. A new table starts from these. */

import { batch } from "@preact/signals";
import type { State } from "../../api/types";
import { storedSignal } from "../../storage";
import { ORIGINAL_SEATING } from "../../ui/forms/seating";
import { assignColours, type Colour, coloursOf } from "../../ui/players/colours";

const MOST_REMEMBERED = 60;

export const lastNames = storedSignal<string[]>("names", ["", ""]);
export const lastColours = storedSignal<Colour[]>("colours", []);
export const lastSeating = storedSignal("seating", ORIGINAL_SEATING);
const usualColours = storedSignal<[name: string, Colour][]>("usual_colours", []);

/** Saves only changed colours, since a seat's default colour was not the player's choice. */
export function rememberColours(names: string[], colours: Colour[], was: Colour[] = []): void {
  const now = colours
    .map((colour, at): [string, Colour] => [names[at]?.trim() ?? "", colour])
    .filter(([name, colour], at) => name && colour !== was[at]);
  const others = usualColours.peek().filter(([name]) => !now.some(([each]) => each === name));
  usualColours.value = [...others, ...now].slice(-MOST_REMEMBERED);
}

/** Gives players their usual colours. If two want the same one, its current owner keeps it. */
export function recallColours(names: string[], colours: Colour[]): void {
  const known = new Map(usualColours.peek());
  const usual = names.map((name) => known.get(name.trim()));
  const held = usual.map((colour, at) => (colour === colours[at] ? colour : null));
  lastColours.value = assignColours(names.length, held, usual, colours);
}

/** For a rematch: uses this table's names, order and colours. */
export function seatAsAt(state: State): void {
  const seats = Object.keys(state.players).sort();
  batch(() => {
    lastNames.value = seats.map((seat) => state.players[seat]?.name ?? "");
    lastColours.value = coloursOf(state);
    lastSeating.value = ORIGINAL_SEATING;
    rememberColours(lastNames.peek(), lastColours.peek());
  });
}
