/** What the preview asks instead of guessing. */

import { GAME_IDS } from "../../../games/registry";
import { Button } from "../../../ui/controls";
import { optionsOf, Select, type SelectOptions } from "../../../ui/forms/Setting";
import { language } from "../../../words";
import { formatDate } from "../../format";
import { usePages } from "../../page/usePages";
import { parseDate } from "../model/dates";
import { spellingKey } from "../model/spellings";
import { t } from "../words";
import type { Preview } from "./usePreview";

export function DateQuestion({ preview: { dateOrders, layout, setLayout } }: { preview: Preview }) {
  const { orders, example = "" } = dateOrders;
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

/** Shows only the first label of each id, because the others are in other languages. */
function listOptions(options: SelectOptions = []): SelectOptions {
  return [...new Map(options.toReversed())].sort(([, a], [, b]) =>
    a.localeCompare(b, language.value),
  );
}

export function SpellingFields({ preview }: { preview: Preview }) {
  const { spellings, labels, spellingAnswers, setSpellingAnswers } = preview;
  const { shown, moreButton } = usePages(spellings, 30);
  return (
    <>
      {shown.map((spelling) => (
        <Select
          key={spellingKey(spelling)}
          label={spelling.text}
          options={listOptions(labels?.[spelling.game]?.[spelling.kind])}
          blank={t("as_written")}
          value={spelling.id}
          onChange={(id) =>
            setSpellingAnswers(new Map(spellingAnswers).set(spellingKey(spelling), id))
          }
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
        <Select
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
