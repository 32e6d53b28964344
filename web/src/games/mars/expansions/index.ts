import type { Phase } from "../expansion";
import type { PHASES } from "../turn/phases";
import { colonies } from "./colonies";
import { pack } from "./pack";
import { prelude } from "./prelude";
import { prelude2 } from "./prelude_2";
import { promos } from "./promos";
import { turmoil } from "./turmoil";
import { venus } from "./venus";

/** In the order in which set-up offers them. */
// biome-ignore format: one a line
export const EXPANSIONS = [
  prelude,
  prelude2,
  venus,
  colonies,
  turmoil,
  promos,
  pack,
] as const;

type KeysOf<Expansion, Part extends string> =
  Expansion extends Record<Part, infer Each> ? keyof Each : never;
type Given<Part extends string> = KeysOf<(typeof EXPANSIONS)[number], Part>;
type None<Missing extends never> = Missing;

/** This is a type error while a phase has no screen. */
export type Unshown = None<Exclude<Phase, keyof typeof PHASES | Given<"phases">>>;
