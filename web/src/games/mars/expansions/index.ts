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

type PhasesOf<E> = E extends { phases: infer Screens } ? keyof Screens : never;
type PhaseWithScreen = keyof typeof PHASES | PhasesOf<(typeof EXPANSIONS)[number]>;
type AssertNever<T extends never> = T;

/** This is a type error while a phase has no screen. */
export type PhasesWithoutScreen = AssertNever<Exclude<Phase, PhaseWithScreen>>;
