import { signed } from "../../../words/fill";
import { DEGREES_A_STEP, type Phrase } from "../icons/signs";
import type { Card, Face } from "../model";
import { t } from "../words";

// An unlisted card is told in the phrases that the server makes of a listed one.

type Outcome = NonNullable<Face["action"]>;

const say = (code: string, facts: Phrase["facts"] = {}): Phrase => ({ code, facts });

function shifts(code: string, figures: Outcome["stock"], wanted: (by: number) => boolean) {
  const amounts = Object.entries(figures ?? {})
    .filter(([, by]) => wanted(by))
    .map(([resource, by]) => say("change", { resource, change: signed(by) }));
  return amounts.length > 0 && say(code, { amounts });
}

/** What is given up comes first, as the price of an action does. */
function effectsOf(outcome: Outcome): Phrase[] {
  const { stock, production, terraform_rating, temperature, oxygen, venus, tiles = [] } = outcome;
  const [held, drawn] = [outcome.resources ?? 0, outcome.draw ?? 0];
  return [
    shifts("spend", stock, (by) => by < 0),
    held < 0 && say("spend_here", { amount: -held }),
    drawn < 0 && say("discard", { count: -drawn }),
    shifts("produce", production, Boolean),
    shifts("gain", stock, (by) => by > 0),
    held > 0 && say("add_here", { amount: held }),
    terraform_rating && say("raise_rating", { change: signed(terraform_rating) }),
    drawn > 0 && say("draw", { count: drawn }),
    temperature && say("raise_temperature", { by: temperature * DEGREES_A_STEP }),
    oxygen && say("raise_oxygen", { by: oxygen }),
    venus && say("raise_venus", { by: venus }),
    ...tiles.map((tile) => say(`place_${tile}`)),
  ].filter((effect) => typeof effect === "object" && effect !== null);
}

function actionOf(action: Outcome): Phrase {
  const effects = effectsOf(action);
  const facts = { cost: action.cost, effects: effects.length > 0 ? effects : [t("by_hand")] };
  return say(action.cost ? "action_paid" : "action", facts);
}

function pointsOf(count: number): Phrase {
  return say("points", { count: signed(count).replace("+", "") });
}

function rateOf({ points = 1, per = 1 }: NonNullable<Face["resource_points"]>): Phrase {
  const what = pointsOf(points);
  if (per === 1) return say("per", { what, measure: say("resources_here") });
  return say("per_several", { what, count: per, measure: say("resources_here_plural") });
}

function phrasesOf(face: Face): Phrase[] {
  const { action, points, resource_points } = face;
  const effects = effectsOf(face);
  return [
    ...(effects.length > 0 ? [say("line_on_play", { what: effects })] : []),
    ...(action ? [say("line_action", { what: actionOf(action) })] : []),
    ...(points ? [say("line_points", { what: pointsOf(points) })] : []),
    ...(resource_points ? [say("line_points", { what: rateOf(resource_points) })] : []),
  ];
}

export function linesOf(card: Card | Face): Phrase[] {
  return "id" in card ? card.gist : phrasesOf(card);
}
