import { parseKey } from "../../table/model/changes";
import { hasTerm, term } from "../../words";
import { capitalised } from "../../words/fill";
import { boxes } from "./expansion";
import { honourName, KINDS, UNLISTED } from "./honours/inPlay";
import { cardName, type MarsState, printed } from "./model";
import { t } from "./words";

/** The name of a card, milestone or award in a score or a draft. */
export function sourceName(source: string, state?: MarsState | null): string {
  const [ofExpansion] = boxes.flatMap((box) => box.sourceName?.(source) ?? []);
  if (ofExpansion) return ofExpansion;
  const section = KINDS.find((each) => hasTerm(each, source) || source.startsWith(UNLISTED));
  return section ? honourName(section, source, state) : cardName(source, state);
}

/** The name of the number under a key, if players think of it as one. */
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
