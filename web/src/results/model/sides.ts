import type { Side } from "./result";

/** Every side of one game. */
export type Sides = [id: string, label: string][];

/** Prefers the translated name from the catalogue, then the stored name, then the id. */
export function sideLabel({ id, name }: Side, sides: Sides): string {
  const titleCase = id.replaceAll("_", " ").replace(/\b[a-z]/g, (first) => first.toUpperCase());
  return sides.find(([other]) => other === id)?.[1] ?? name ?? titleCase;
}
