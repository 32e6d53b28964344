import { amountsIn, describeEffects, type Effects, type Face } from "../model";
import { t } from "../words";

export type Use = NonNullable<Face["read_for"]>;

export const VALUES = ["move", "attack", "range", "defence"] as const;

/** The only use that the card has values for, or null once it has values for both. */
export function partlyEnteredFor(face: Face, use?: Use): Face["read_for"] {
  const hasTurnValues =
    face.move || face.attack || face.momentum || face.enhancement || face.barrage;
  const hasOther = face.read_for === "turn" ? face.defence : hasTurnValues;
  return hasOther || (use && use !== face.read_for) ? null : face.read_for;
}

/** A name for a card that was entered without one. */
export function nameFromValues(face: Face): string {
  const values = VALUES.filter((key) => face[key]).map((key) => `${t(key)} ${face[key]}`);
  return (values.join(", ") || describeEffects(face.effects) || t("a_card")).slice(0, 40).trim();
}

/** Values that were missing before are ignored, because no earlier play used them. */
export function changesPastPlays(before: Face, after: Face): boolean {
  const serialise = (effects: Effects) =>
    [amountsIn(effects), effects.each_opponent, effects.varies].join();
  return (
    (["cost", "momentum", "enhancement", "head"] as const).some(
      (key) => before[key] !== after[key],
    ) ||
    VALUES.some((key) => before[key] > 0 && before[key] !== after[key]) ||
    serialise(before.effects) !== serialise(after.effects) ||
    (amountsIn(before.barrage_effects).length > 0 &&
      serialise(before.barrage_effects) !== serialise(after.barrage_effects))
  );
}
