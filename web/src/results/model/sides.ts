import type { Side } from "./result";

/** All that a game's players can play as. */
export type Sides = [id: string, label: string][];

/** In the page's language, where the catalogue has it. Out of reach, an id is better than nothing. */
export function labelOf({ id, name }: Side, sides: Sides): string {
  const spelt = id.replaceAll("_", " ").replace(/\b[a-z]/g, (first) => first.toUpperCase());
  return sides.find(([each]) => each === id)?.[1] ?? name ?? spelt;
}
