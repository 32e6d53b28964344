import type { State } from "../../api/types";
import { valueAt } from "../../table/model/changes";
import type { Side } from "./result";

/** Every side of one game. */
export type Sides = [id: string, label: string][];

/** Prefers the translated name from the catalogue, then the stored name, then the id. */
export function sideLabel({ id, name }: Side, sides: Sides): string {
  const titleCase = id.replaceAll("_", " ").replace(/\b[a-z]/g, (first) => first.toUpperCase());
  return sides.find(([other]) => other === id)?.[1] ?? name ?? titleCase;
}

/** An unlisted card has its name in the state. */
export function readSide(state: State, seat: string, field: string): Side | undefined {
  const id = valueAt(state, `players.${seat}.${field}`) as string | null | undefined;
  if (!id) return undefined;
  const typed = valueAt(state, `players.${seat}.cards.${id}.face.name`);
  return { id, name: (typed ?? valueAt(state, `box.cards.${id}.name`)) as string | undefined };
}
