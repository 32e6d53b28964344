/** What the preview asks instead of guessing. */

import type { GameId } from "../../../api/types";
import { GAME_IDS } from "../../../games/registry";
import { Button } from "../../../ui/controls";
import {
  choiceSetting,
  optionsOf,
  type SelectOptions,
  SettingField,
} from "../../../ui/forms/Setting";
import { language } from "../../../words";
import { formatDate } from "../../page/formatDate";
import { usePages } from "../../page/usePages";
import { parseDate } from "../model/dates";
import { spellingKey } from "../model/spellings";
import { t } from "../words";
import type { Preview } from "./usePreview";

interface OptionalSelectProps<T> {
  label: string;
  options: SelectOptions;
  blank: string;
  value?: T;
  onChange: (value?: T) => void;
}

export function OptionalSelect<T>({
  label,
  options,
  blank,
  value,
  onChange,
}: OptionalSelectProps<T>) {
  const setting = choiceSetting(label, label, options, { optional: true, blank });
  return <SettingField setting={setting} value={value} onChange={(to) => onChange(to as T)} />;
}

export function DateQuestion({ preview: { dates, layout, setLayout } }: { preview: Preview }) {
  const { orders, example = "" } = dates;
  if (orders.length < 2) return null;
  const dateIn = (order: (typeof orders)[number]) => {
    const time = parseDate(example, order);
    return time === undefined ? "" : formatDate(time);
  };
  return (
    <fieldset class="segments import-dates">
      <legend>{t("which_date", { date: example })}</legend>
      {orders.map((dateOrder) => (
        <Button
          key={dateOrder}
          aria-pressed={dateOrder === layout.dateOrder}
          onClick={() => setLayout({ ...layout, dateOrder })}
        >
          {dateIn(dateOrder)} <small>{t(`order_${dateOrder}`)}</small>
        </Button>
      ))}
    </fieldset>
  );
}

function sortFirstLabels(options: SelectOptions = []): SelectOptions {
  return [...new Map(options.toReversed())].sort(([, a], [, b]) =>
    a.localeCompare(b, language.value),
  );
}

export function SpellingFields({ preview }: { preview: Preview }) {
  const { spellings, labels, answers, setAnswers } = preview;
  const { shown, moreButton } = usePages(spellings, 30);
  return (
    <>
      {shown.map((spelling) => (
        <OptionalSelect
          key={spellingKey(spelling)}
          label={spelling.text}
          options={sortFirstLabels(labels?.[spelling.game]?.[spelling.kind])}
          blank={t("as_written")}
          value={spelling.id}
          onChange={(id) => setAnswers(new Map(answers).set(spellingKey(spelling), id))}
        />
      ))}
      {moreButton}
    </>
  );
}

export function TitleFields({ preview }: { preview: Preview }) {
  const { reading, titles, setTitles } = preview;
  const { shown, moreButton } = usePages(reading.unknownTitles, 30);
  return (
    <>
      <small>{t("other_titles_note")}</small>
      {shown.map((title) => (
        <OptionalSelect<GameId>
          key={title}
          label={title}
          options={optionsOf(GAME_IDS, preview.gameName)}
          blank={t("leave_out")}
          value={titles.get(title)}
          onChange={(game) => setTitles(new Map(titles).set(title, game))}
        />
      ))}
      {moreButton}
    </>
  );
}
