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

/** A `t` for a pair of catalogues. Its type makes a missing message a compile error. */
export function translator<K extends string>(catalogues: Record<Language, Record<K, string>>) {
  return (key: K, facts: Facts = {}): string => fill(catalogues[language.value][key], facts);
}

export const t = translator({ en, ja });

/** The open game's own vocabulary, which the server also uses in its sentences. */
export const gameWords = signal<Record<string, string>>({});

export function term(section: string, id: string, facts: Facts = {}): string {
  return fill(gameWords.value[`${section}.${id}`] ?? id, facts);
}

export function hasTerm(section: string, id: string): boolean {
  return `${section}.${id}` in gameWords.value;
}
