import { computed, effect, signal } from "@preact/signals";
import { remembered } from "../storage";
import { en } from "./en";
import { type Facts, fill } from "./fill";
import { ja } from "./ja";

export const LANGUAGES = { en: "English", ja: "日本語" };
export type Language = keyof typeof LANGUAGES;

const ofPhone = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in LANGUAGES);
export const chosenLanguage = remembered<Language | null>("language", null);
export const language = computed(() => chosenLanguage.value ?? ((ofPhone ?? "en") as Language));

effect(() => {
  document.documentElement.lang = language.value;
});

/**
 * A `t` for a pair of catalogues. Its type makes a missing message a compile error.
 * `served` has the codes, among the game's own words, of the messages that summaries use too.
 */
export function translator<K extends string, S extends string = never>(
  catalogues: Record<Language, Record<K, string>>,
  served = {} as Record<S, string>,
) {
  return (key: K | S, facts: Facts = {}): string => {
    const own: string | undefined = catalogues[language.value][key as K];
    return fill(own ?? gameWords.value[served[key as S]] ?? key, facts);
  };
}

export const t = translator(
  { en, ja },
  {
    backfilling: "tracked.backfilling",
    not_checked: "move.house_rule",
    the_books: "summary.the_books",
    whose_turn: "tracked.active_player",
    who_what: "summary.by",
  },
);

/** The open game's own vocabulary, which the server also uses in its sentences. */
export const gameWords = signal<Record<string, string>>({});

export function term(section: string, id: string, facts: Facts = {}): string {
  return fill(gameWords.value[`${section}.${id}`] ?? id, facts);
}

export function hasTerm(section: string, id: string): boolean {
  return `${section}.${id}` in gameWords.value;
}
