import { useLayoutEffect } from "preact/hooks";
import type { State } from "../api/types";
import "./colours.css";

export type Colour = NonNullable<State["players"][string]["colour"]>;
type Wishes = readonly (Colour | null | undefined)[];

/** The first five are the seats' own, for players who have chosen none. */
export const COLOURS: Colour[] = [
  "red",
  "blue",
  "green",
  "yellow",
  "purple",
  "orange",
  "pink",
  "brown",
  "black",
  "white",
];

/** A colour for each player, no two alike. Each round of wishes is granted as far as it can be. */
export function dealt(players: number, ...rounds: Wishes[]): Colour[] {
  const given: Wishes[number][] = Array(players).fill(null);
  const anyLeft = COLOURS.map((colour) => given.map(() => colour));
  for (const wishes of [...rounds, COLOURS, ...anyLeft]) {
    for (const at of given.keys()) if (!given.includes(wishes[at])) given[at] ??= wishes[at];
  }
  return given as Colour[];
}

/** In seat order. */
export function coloursOf({ players }: State): Colour[] {
  const seats = Object.keys(players).sort();
  return dealt(
    seats.length,
    seats.map((seat) => players[seat]?.colour),
  );
}

/** While its screen is on show, the classes `p1`, `p2`… stand for these colours. */
export function useColours(colours: Colour[]): void {
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const shades = colours.flatMap((colour, at) =>
      ["ink", "piece", "on"].map((use) => [`--${use}-p${at + 1}`, `var(--${use}-${colour})`]),
    ) as [string, string][];
    for (const [name, value] of shades) style.setProperty(name, value);
    return () => {
      for (const [name] of shades) style.removeProperty(name);
    };
  }, [colours.join()]);
}
