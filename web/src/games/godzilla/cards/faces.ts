import { amountsIn, describeEffects, type Effects, type Face } from "../model";
import { t } from "../words";

export type Use = NonNullable<Face["read_for"]>;

export const VALUES = ["move", "attack", "range", "defence"] as const;

/** A card stays half read until something is given for its other use. */
export function readFor(face: Face, use?: Use): Face["read_for"] {
  const ofATurn = face.move || face.attack || face.momentum || face.enhancement || face.barrage;
  const hasOther = face.read_for === "turn" ? face.defence : ofATurn;
  return hasOther || (use && use !== face.read_for) ? null : face.read_for;
}

/** For a card whose name nobody cared to type. */
export function nameFromValues(face: Face): string {
  const values = VALUES.filter((of) => face[of]).map((of) => `${t(of)} ${face[of]}`);
  return (values.join(", ") || describeEffects(face.effects) || t("a_card")).slice(0, 40).trim();
}

/** Whether earlier plays would have gone otherwise. A value that was missing went unused. */
export function altersPlays(was: Face, now: Face): boolean {
  const whole = (effects: Effects) =>
    [amountsIn(effects), effects.each_opponent, effects.varies].join();
  return (
    (["cost", "momentum", "enhancement", "head"] as const).some((of) => was[of] !== now[of]) ||
    VALUES.some((of) => was[of] > 0 && was[of] !== now[of]) ||
    whole(was.effects) !== whole(now.effects) ||
    (amountsIn(was.barrage_effects).length > 0 &&
      whole(was.barrage_effects) !== whole(now.barrage_effects))
  );
}
