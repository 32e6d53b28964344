import { signal } from "@preact/signals";
import { api, unwrap } from "../../../api/client";
import { orCached } from "../../../api/replyCache";
import type { Phrase } from "../icons/elements";
import type { Card, Face, MarsState } from "../model";

const unlisted = signal<Record<string, Phrase[]>>({});
const requested = new Set<string>();

/** Fetches an unlisted card's description once, and caches it for offline use. Returns its key. */
function load(face: Face): string {
  const key = `mars.face.${JSON.stringify(face)}`;
  if (requested.has(key)) return key;
  requested.add(key);
  orCached(key, unwrap(api().POST("/games/mars/card-descriptions", { body: face }))).then(
    ({ gist }) => {
      unlisted.value = { ...unlisted.peek(), [key]: gist };
    },
    () => requested.delete(key),
  );
  return key;
}

/** One phrase for each section of the card. Empty while an unlisted card's is loading. */
export function descriptionOf(card: Card | Face): Phrase[] {
  return "id" in card ? card.gist : (unlisted.value[load(card)] ?? []);
}

export function preloadDescriptions({ players }: MarsState): void {
  const played = Object.values(players).flatMap(({ cards }) => Object.values(cards));
  for (const { face } of played) if (face) load(face);
}
