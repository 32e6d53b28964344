import { distinct } from "../../lists";
import { Button } from "../../ui/controls";
import { labelOf, optionsOf, Select, type SelectOptions } from "../../ui/forms/Setting";
import { dayOf } from "../model/days";
import { type Filter, isFiltering, WITHOUT_EXPANSIONS } from "../model/filter";
import type { Labels } from "../model/labels";
import type { Result } from "../model/result";
import { t } from "../words";
import { DateField } from "./DateField";

const DAY_MS = 24 * 60 * 60 * 1000;

interface Props {
  /** Unfiltered. Only the values that occur in them are offered. */
  results: Result[];
  labels: Labels;
  filter: Filter;
  onChange: (filter: Filter) => void;
}

/** Each value is a first and a last day, with a slash between them. */
function listPeriods(results: Result[]): SelectOptions {
  const dated = results.filter(({ isDateUnknown }) => !isDateUnknown);
  const years = distinct(dated.map(({ began }) => new Date(began).getFullYear())).reverse();
  const lastDays = (days: number) => `${dayOf(Date.now() - (days - 1) * DAY_MS)}/`;
  return [
    [lastDays(30), t("last_30_days")],
    [lastDays(365), t("last_12_months")],
    ...years.map((year): SelectOptions[0] => [`${year}-01-01/${year}-12-31`, t("year", { year })]),
  ];
}

function FilterSelect(props: Parameters<typeof Select<string | undefined>>[0]) {
  return props.options.length > 0 && <Select {...props} blank={t("any")} />;
}

export function FilterFields({ results, labels, filter, onChange }: Props) {
  const change = (fields: Filter) => onChange({ ...filter, ...fields });
  const counts = distinct(results.map(({ players }) => players.length)).sort((a, b) => a - b);
  const maps = distinct(results.flatMap(({ map }) => map ?? []));
  const expansions = distinct(results.flatMap(({ expansions = [] }) => expansions));
  const expansionOptions = optionsOf(expansions, (id) => labelOf(id, labels.expansions));
  if (expansions.length > 0) expansionOptions.push([WITHOUT_EXPANSIONS, t("no_expansions")]);
  const { from, to } = filter;
  const period = from || to ? `${from ?? ""}/${to ?? ""}` : undefined;
  const periods = listPeriods(results);
  if (period && !periods.some(([value]) => value === period))
    periods.push([period, t("dates_below")]);

  return (
    <>
      <div class="pairs filter-fields">
        <FilterSelect
          label={t("player_count")}
          options={optionsOf(counts.map(String), String)}
          value={filter.playerCount?.toString()}
          onChange={(count) => change({ playerCount: Number(count) || undefined })}
        />
        <FilterSelect
          label={t("label_map")}
          options={optionsOf(maps, (id) => labelOf(id, labels.maps))}
          value={filter.map}
          onChange={(map) => change({ map })}
        />
        <FilterSelect
          label={t("expansion")}
          options={expansionOptions}
          value={filter.expansion}
          onChange={(expansion) => change({ expansion })}
        />
        <FilterSelect
          label={t("period")}
          options={periods}
          value={period}
          onChange={(days) => {
            const [first, last] = days?.split("/") ?? [];
            change({ from: first, to: last });
          }}
        />
      </div>
      <div class="pairs filter-fields">
        <DateField label={t("from_day")} value={from} onChange={(day) => change({ from: day })} />
        <DateField label={t("to_day")} value={to} onChange={(day) => change({ to: day })} />
      </div>
      {isFiltering(filter) && (
        <Button class="quiet" onClick={() => onChange({})}>
          {t("clear_filter")}
        </Button>
      )}
    </>
  );
}
