import { useLayoutEffect } from "preact/hooks";
import type { State } from "../../api/types";
import "./colours.css";

export type Colour = NonNullable<State["players"][string]["colour"]>;
type Preferences = readonly (Colour | null | undefined)[];

/** The first five are the default colours, in seat order. */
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

/** Gives each player a different colour. Earlier lists of preferences have priority. */
export function assignColours(players: number, ...priorities: Preferences[]): Colour[] {
  const assigned: Preferences[number][] = Array(players).fill(null);
  const fallbacks = COLOURS.map((colour) => assigned.map(() => colour));
  for (const preferences of [...priorities, COLOURS, ...fallbacks]) {
    for (const index of assigned.keys())
      if (!assigned.includes(preferences[index])) assigned[index] ??= preferences[index];
  }
  return assigned as Colour[];
}

/** In seat order. */
export function coloursOf({ players }: State): Colour[] {
  const seats = Object.keys(players).sort();
  return assignColours(
    seats.length,
    seats.map((seat) => players[seat]?.colour),
  );
}

/** Maps the CSS classes `p1`, `p2`… to these colours while the component is mounted. */
export function useColours(colours: Colour[]): void {
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const variables = colours.flatMap((colour, index) =>
      ["ink", "piece", "on"].map((role) => [`--${role}-p${index + 1}`, `var(--${role}-${colour})`]),
    ) as [string, string][];
    for (const [name, value] of variables) style.setProperty(name, value);
    return () => {
      for (const [name] of variables) style.removeProperty(name);
    };
  }, [colours.join()]);
}
