import { chosenLanguage, LANGUAGES, type Language, language, t } from "../words";

export function LanguageSwitch() {
  return (
    <fieldset class="segments" aria-label={t("language")}>
      {Object.entries(LANGUAGES).map(([tag, name]) => (
        <button
          type="button"
          key={tag}
          lang={tag}
          aria-pressed={language.value === tag}
          onClick={() => {
            chosenLanguage.value = tag as Language;
          }}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
