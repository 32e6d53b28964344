import type { Side } from "./result";

/** All that a game's players can play as. */
export type Sides = [id: string, label: string][];

/** In the page's language, where the catalogue has it. Out of reach, an id is better than nothing. */
export function sideLabel({ id, name }: Side, sides: Sides): string {
  const titleCase = id.replaceAll("_", " ").replace(/\b[a-z]/g, (first) => first.toUpperCase());
  return sides.find(([other]) => other === id)?.[1] ?? name ?? titleCase;
}
