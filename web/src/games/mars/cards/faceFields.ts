import { countsIn, limitAt } from "../../../table/model/limits";
import {
  choiceSetting,
  numberSetting,
  type Setting,
  termOptions,
  unflatten,
  type Values,
} from "../../../ui/forms/Setting";
import { term } from "../../../words";
import { cardResourcesIn, tracksIn } from "../inPlay";
import { labelOf } from "../labels";
import { type Face, type MarsState, printed, tileName } from "../model";
import { t } from "../words";
import type { FaceDraft } from "./unlistedCards";

// The unlisted card form's fields, and their conversion to and from a `Face`.

const TILES = ["ocean", "greenery", "city", "special"] as const;
const STARTING_MONEY = "stock.megacredits";
const ACTION_PRICE = "action.cost";
const faceCount = countsIn("face");

/** The key prefix: none for immediate effects. */
type Prefix = "" | "action.";

export function costField({ kind }: FaceDraft): Setting {
  if (kind === "corporation") {
    return faceCount(STARTING_MONEY, t("starting_money"), { required: true, least: 0 });
  }
  return faceCount("cost", t("cost"), { required: kind !== "prelude" });
}

/** A price may be typed with a minus sign, like the other costs of an action. */
export function actionPriceField(): Setting {
  return faceCount(ACTION_PRICE, t("action_cost"), {
    least: -limitAt(`face.${ACTION_PRICE}`).most,
  });
}

export function effectFields(
  state: MarsState,
  prefix: Prefix,
  { kind, values }: FaceDraft,
): Setting[] {
  const field = (key: string, label: string) => faceCount(prefix + key, label);
  const mat = printed.resources.flatMap((id) => [`stock.${id}`, `production.${id}`]);
  const tracks = tracksIn(state).filter(({ id }) => id !== "oceans");
  return [
    ...(values.holds ? [field("resources", t("resources_here"))] : []),
    ...mat.map((key) => field(key, labelOf(key) ?? key)),
    field("terraform_rating", term("part", "terraform_rating")),
    field("draw", t("cards_drawn")),
    ...tracks.map(({ id }) => field(id, t("steps_of", { what: term("parameter", id) }))),
    ...TILES.map((tile) =>
      numberSetting(
        `${prefix}tiles.${tile}`,
        t("tiles_of", { tile: tileName(tile) }),
        limitAt("face.tiles"),
      ),
    ),
  ].filter(({ key }) => kind !== "corporation" || key !== STARTING_MONEY);
}

export function scoringFields(state: MarsState, { values }: FaceDraft): Setting[] {
  const kinds = termOptions("resource", cardResourcesIn(state));
  const rate = [
    faceCount("resource_points.points", t("resource_points")),
    faceCount("resource_points.per", t("per_resources")),
  ];
  return [
    faceCount("points", t("points")),
    choiceSetting("holds", t("holds"), kinds, { optional: true }),
    ...(values.holds ? rate : []),
  ];
}

export function mayHaveAction({ kind }: FaceDraft): boolean {
  return kind !== "automated" && kind !== "event";
}

/** Omits the values of fields that are now hidden. */
export function faceFrom(draft: FaceDraft): Face {
  const { name, kind, tags, values, hasAction } = draft;
  const shown = Object.entries(values).filter(([key]) => values.holds || !key.includes("resource"));
  const price = Math.abs(Number(values[ACTION_PRICE] ?? 0));
  const { action, ...figures } = unflatten({
    ...Object.fromEntries(shown),
    [ACTION_PRICE]: price || undefined,
  });
  const withTiles = (figures: Values = {}) => {
    const counts = (figures.tiles ?? {}) as Record<string, number>;
    return { ...figures, tiles: TILES.flatMap((tile) => Array(counts[tile] ?? 0).fill(tile)) };
  };
  const face = { cost: 0, ...withTiles(figures), name: name.trim(), kind, tags };
  const includesAction = hasAction && mayHaveAction(draft);
  return (includesAction ? { ...face, action: withTiles(action as Values) } : face) as Face;
}

export function draftFrom(face: Face): FaceDraft {
  const { name, kind, tags = [], ...figures } = face;
  const flatten = (value: unknown, key: string): [string, unknown][] => {
    if (Array.isArray(value)) {
      return TILES.flatMap((tile) =>
        flatten(value.filter((kind) => kind === tile).length, `${key}.${tile}`),
      );
    }
    if (!(value instanceof Object)) return value || key === "cost" ? [[key, value]] : [];
    return Object.entries(value).flatMap(([name, inner]) =>
      flatten(inner, key ? `${key}.${name}` : name),
    );
  };
  const values = Object.fromEntries(flatten(figures, ""));
  return { name, kind, tags, values, hasAction: Boolean(face.action) };
}
