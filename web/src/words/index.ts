import { computed, effect, signal } from "@preact/signals";
import LANGUAGES from "../../../trackers/languages.json";
import { storedSignal } from "../storage";
import english from "./en.json";
import { type Facts, fill } from "./fill";

export { LANGUAGES };
export type Language = keyof typeof LANGUAGES;

/** The listed language for a tag such as "pt-BR": the one with that tag, or else "pt". */
function findLanguage(tag: string | null): Language | undefined {
  return [tag, tag?.split("-")[0]].find((it): it is Language => Object.hasOwn(LANGUAGES, it ?? ""));
}

export const chosenLanguage = storedSignal<Language | null>("language", null);
export const language = computed(
  () => [chosenLanguage.value, ...navigator.languages].map(findLanguage).find(Boolean) ?? "en",
);

effect(() => {
  document.documentElement.lang = language.value;
});

/** The open game's words, from the API. */
export const gameWords = signal<Record<string, string>>({});

type Translate<Key> = (key: Key, facts?: Facts) => string;

interface WordsFolder<Own extends string, Served extends string, Inherited> {
  english: Record<Own, string>;
  /** Each language's messages, by path: "./en.json". */
  files: Record<string, unknown>;
  /** Messages that come from the game's words, each with its code there. */
  served?: Record<Served, string>;
  /** Translates any other key. */
  parent?: Translate<Inherited>;
}

/** Makes the `t` of a `words` folder. A message that a language lacks is shown in English. */
export function translator<Own extends string, Served extends string = never, Inherited = never>(
  folder: WordsFolder<Own, Served, Inherited>,
): Translate<Own | Served | Inherited> {
  return (key, facts = {}) => {
    const messages = folder.files[`./${language.value}.json`] as typeof folder.english | undefined;
    const code = folder.served?.[key as Served];
    const text =
      messages?.[key as Own] ?? folder.english[key as Own] ?? (code && gameWords.value[code]);
    if (text !== undefined) return fill(text, facts);
    return folder.parent?.(key as Inherited, facts) ?? String(key);
  };
}

// A language may adjust fonts and sizes in a stylesheet of its own.
import.meta.glob("./*.css", { eager: true });

const files = import.meta.glob("./*.json", { eager: true, import: "default" });
const served = {
  backfilling: "tracked.backfilling",
  hides_totals: "tracked.hides_totals",
  not_checked: "move.house_rule",
  the_books: "summary.the_books",
  whose_turn: "tracked.active_player",
  who_what: "summary.by",
};

export const t = translator({ english, files, served });

/** One of the open game's words, such as `term("resource", "steel")`. */
export function term(section: string, id: string, facts: Facts = {}): string {
  return fill(gameWords.value[`${section}.${id}`] ?? id, facts);
}

export function hasTerm(section: string, id: string): boolean {
  return `${section}.${id}` in gameWords.value;
}
