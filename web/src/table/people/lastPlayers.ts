/** Who played last, in which order and colours. A new table starts from these. */

import { batch } from "@preact/signals";
import type { State } from "../../api/types";
import { storedSignal } from "../../storage";
import { ORIGINAL_SEATING } from "../../ui/forms/seating";
import { assignColours, type Colour, coloursOf } from "../../ui/players/colours";

const MAX_REMEMBERED = 60;

export const lastNames = storedSignal<string[]>("names", ["", ""]);
export const lastColours = storedSignal<Colour[]>("colours", []);
export const lastSeating = storedSignal("seating", ORIGINAL_SEATING);
const usualColours = storedSignal<[name: string, Colour][]>("usual_colours", []);

/** Saves only changed colours, since a seat's default colour was not the player's choice. */
export function rememberColours(names: string[], colours: Colour[], previous: Colour[] = []): void {
  const changed = colours
    .map((colour, index): [string, Colour] => [names[index]?.trim() ?? "", colour])
    .filter(([name, colour], index) => name && colour !== previous[index]);
  const others = usualColours.peek().filter(([name]) => !changed.some(([other]) => other === name));
  usualColours.value = [...others, ...changed].slice(-MAX_REMEMBERED);
}

/** Gives players their usual colours. If two want the same one, its current owner keeps it. */
export function recallColours(names: string[], colours: Colour[]): void {
  const known = new Map(usualColours.peek());
  const usual = names.map((name) => known.get(name.trim()));
  const unchanged = usual.map((colour, index) => (colour === colours[index] ? colour : null));
  lastColours.value = assignColours(names.length, unchanged, usual, colours);
}

/** For a rematch: uses this table's names, order and colours. */
export function copySeating(state: State): void {
  const seats = Object.keys(state.players).sort();
  batch(() => {
    lastNames.value = seats.map((seat) => state.players[seat]?.name ?? "");
    lastColours.value = coloursOf(state);
    lastSeating.value = ORIGINAL_SEATING;
    rememberColours(lastNames.peek(), lastColours.peek());
  });
}
