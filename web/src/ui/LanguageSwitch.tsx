import { chosenLanguage, LANGUAGES, type Language, language, t } from "../words";
import { Button } from "./controls";

export function LanguageSwitch() {
  return (
    <fieldset class="segments" aria-label={t("language")}>
      {Object.entries(LANGUAGES).map(([tag, name]) => (
        <Button
          key={tag}
          lang={tag}
          aria-pressed={language.value === tag}
          onClick={() => {
            chosenLanguage.value = tag as Language;
          }}
        >
          {name}
        </Button>
      ))}
    </fieldset>
  );
}
