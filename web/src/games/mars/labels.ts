import { parseKey } from "../../table/model/changes";
import { hasTerm, term } from "../../words";
import { capitalised } from "../../words/fill";
import { expansions, expansionsIn } from "./expansion";
import { KINDS, nameOf, UNLISTED_PREFIX } from "./milestones_awards/inPlay";
import { cardName, type MarsState, printed } from "./model";
import { t } from "./words";

/** The name of a card, milestone or award in a score or a draft. */
export function sourceName(source: string, state?: MarsState | null): string {
  const [fromExpansion] = expansions.flatMap((expansion) => expansion.sourceName?.(source) ?? []);
  if (fromExpansion) return fromExpansion;
  const section = KINDS.find((kind) => hasTerm(kind, source) || source.startsWith(UNLISTED_PREFIX));
  return section ? nameOf(section, source, state) : cardName(source, state);
}

export function soloGoalName(state: MarsState): string {
  const names = expansionsIn(state).flatMap(
    (expansion) => expansion.soloGoalNames?.()[state.solo_goal] ?? [],
  );
  return names[0] ?? term("solo_goal", state.solo_goal);
}

export function factName(name: string, state: MarsState): string | undefined {
  return name === "solo_goal" ? soloGoalName(state) : undefined;
}

/** The label of the number at a state key, or null if players are not shown it. */
export function labelOf(key: string, state?: MarsState | null): string | null {
  const [group = "", name = "", inner] = parseKey(key).path;
  if (printed.tracks.some(({ id }) => id === key)) return term("parameter", key);
  if (group === "stock") return capitalised(term("resource", name));
  if (group === "production") {
    return capitalised(t("production_of", { resource: term("resource", name) }));
  }
  if (group === "cards" && inner === "resources")
    return t("on_card", { card: cardName(name, state) });
  if (key.endsWith(".face.points")) return t("points_on", { card: cardName(name, state) });
  if (group === "tags") return t("tags_of", { tag: term("tag", name) });
  if (group === "terraform_rating") return term("part", group);
  return group === "hand" || group === "generation" ? t(`label_${group}`) : null;
}
