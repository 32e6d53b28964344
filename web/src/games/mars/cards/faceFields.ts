import { countsIn, limitAt } from "../../../table/model/limits";
import { numberSetting, type Setting, unflatten, type Values } from "../../../ui/forms/Setting";
import { term } from "../../../words";
import { choicesOf, select } from "../forms/fields";
import { cardResourcesIn, tracksIn } from "../inPlay";
import { labelOf } from "../labels";
import { type Face, type MarsState, printed, tileName } from "../model";
import { t } from "../words";
import type { Promo } from "./typedCards";

// The fields of an unlisted card's form, and the face that they make.

const TILES = ["ocean", "greenery", "city", "special"] as const;
const STARTING_MONEY = "stock.megacredits";
const faceCount = countsIn("face");

/** What happens at once, or in the action. */
type Part = "" | "action.";

export function price({ kind }: Promo): Setting {
  if (kind === "corporation") {
    return faceCount(STARTING_MONEY, t("starting_money"), { required: true, least: 0 });
  }
  return faceCount("cost", t("cost"), { required: kind !== "prelude" });
}

export function outcome(state: MarsState, part: Part, { kind, values }: Promo): Setting[] {
  const figure = (key: string, label: string) => faceCount(part + key, label);
  const mat = printed.resources.flatMap((each) => [`stock.${each}`, `production.${each}`]);
  const raised = tracksIn(state).filter(({ id }) => id !== "oceans");
  return [
    ...(part ? [figure("cost", t("action_cost"))] : []),
    ...(values.holds ? [figure("resources", t("resources_here"))] : []),
    ...mat.map((key) => figure(key, labelOf(key) ?? key)),
    figure("terraform_rating", term("part", "terraform_rating")),
    figure("draw", t("cards_drawn")),
    ...raised.map(({ id }) => figure(id, t("steps_of", { what: term("parameter", id) }))),
    ...TILES.map((tile) =>
      numberSetting(
        `${part}tiles.${tile}`,
        t("tiles_of", { tile: tileName(tile) }),
        limitAt("face.tiles"),
      ),
    ),
  ].filter(({ key }) => kind !== "corporation" || key !== STARTING_MONEY);
}

export function scoring(state: MarsState, { values }: Promo): Setting[] {
  const kinds = choicesOf(cardResourcesIn(state), (id) => term("resource", id));
  const rate = [
    faceCount("resource_points.points", t("resource_points")),
    faceCount("resource_points.per", t("per_resources")),
  ];
  return [
    faceCount("points", t("points")),
    select("holds", t("holds"), kinds, { optional: true }),
    ...(values.holds ? rate : []),
  ];
}

export function mayHaveAction({ kind }: Promo): boolean {
  return kind !== "automated" && kind !== "event";
}

/** What was typed in a field that is no longer on show is left out. */
export function faceFrom(promo: Promo): Face {
  const { name, kind, tags, values, hasAction } = promo;
  const shown = Object.entries(values).filter(([key]) => values.holds || !key.includes("resource"));
  const { action, ...figures } = unflatten(Object.fromEntries(shown));
  const withTiles = (figures: Values = {}) => {
    const counts = (figures.tiles ?? {}) as Record<string, number>;
    return { ...figures, tiles: TILES.flatMap((tile) => Array(counts[tile] ?? 0).fill(tile)) };
  };
  const face = { cost: 0, ...withTiles(figures), name: name.trim(), kind, tags };
  const acts = hasAction && mayHaveAction(promo);
  return (acts ? { ...face, action: withTiles(action as Values) } : face) as Face;
}

export function promoFrom(face: Face): Promo {
  const { name, kind, tags = [], ...figures } = face;
  const flat = (value: unknown, key: string): [string, unknown][] => {
    if (Array.isArray(value)) {
      return TILES.flatMap((tile) =>
        flat(value.filter((e) => e === tile).length, `${key}.${tile}`),
      );
    }
    if (!(value instanceof Object)) return value || key === "cost" ? [[key, value]] : [];
    return Object.entries(value).flatMap(([part, each]) =>
      flat(each, key ? `${key}.${part}` : part),
    );
  };
  const values = Object.fromEntries(flat(figures, ""));
  return { name, kind, tags, values, hasAction: Boolean(face.action) };
}
