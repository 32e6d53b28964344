import { useState } from "preact/hooks";
import { MANIFESTS } from "../../../games/manifests";
import { GAME_IDS } from "../../../games/registry";
import { Toggle } from "../../../ui/controls";
import { labelOf, optionsOf, Select, type SelectOptions } from "../../../ui/forms/Setting";
import { term } from "../../../words";
import { LazySection } from "../../page/LazySection";
import { otherNamesOf } from "../model/otherNames";
import { ID_ROLES, MAX_HEADING_ROW, ROLES } from "../readers/spreadsheet/headings";
import { findSeats, rowsBelow, suggestLayout } from "../readers/spreadsheet/layout";
import { t } from "../words";
import type { Preview } from "./usePreview";

const MAX_SAMPLE_LENGTH = 24;

function shorten(text: string): string {
  return text.length > MAX_SAMPLE_LENGTH ? `${text.slice(0, MAX_SAMPLE_LENGTH).trim()}…` : text;
}

function listRoles({ layout: { game, roles }, labels }: Preview): SelectOptions {
  const { parts = {}, expansions = {} } = otherNamesOf(game);
  const side = MANIFESTS[game].side?.label() ?? "";
  const idsAfter = (prefix: string) =>
    roles.flatMap((role) => (role?.startsWith(prefix) ? role.slice(prefix.length) : []));
  const partIds = new Set([...Object.keys(parts), ...idsAfter("part.")]);
  return [
    ...optionsOf(ROLES, (role) => t(`role_${role}`, { side })),
    ...[...partIds].map((id): SelectOptions[number] => [
      `part.${id}`,
      t("role_part", { name: term("part", id) }),
    ]),
    ...Object.keys(expansions).map((id): SelectOptions[number] => [
      `expansion.${id}`,
      t("role_expansion", { name: labelOf(id, labels?.[game]?.expansions ?? []) }),
    ]),
  ];
}

/** Lets the user say what each column of a spreadsheet holds. */
export function ColumnFields({ preview }: { preview: Preview }) {
  const { rows, layout, setLayout } = preview;
  const { headings, headingRow, roles, game } = layout;
  // A field stays in its section when its role changes.
  const [firstRoles] = useState(roles);
  const body = rowsBelow(rows, headingRow);
  const options = listRoles(preview);
  const sampleOf = (column: number) => body.find(({ cells }) => cells[column])?.cells[column];
  const columns = [...headings.keys()].filter(
    (column) => sampleOf(column) && !ID_ROLES.some((role) => role === roles[column]),
  );
  const unused = columns.filter((column) => !firstRoles[column]);
  const toField = (column: number) => (
    <Select
      key={column}
      label={t("column_label", {
        heading: headings[column] || t("column_number", { number: column + 1 }),
        sample: shorten(sampleOf(column) ?? ""),
      })}
      options={options}
      blank={t("not_used")}
      value={roles[column]}
      onChange={(role) => setLayout({ ...layout, roles: roles.with(column, role) })}
    />
  );
  const names = findSeats(layout).map(({ headingName }) => headingName);
  const shape = names.length === 1 ? t("row_per_player") : t("row_per_game");
  return (
    <>
      {names.length > 0 && (
        <small>
          {shape} {names[0] && t("heading_names", { names: names.join(", ") })}
        </small>
      )}
      {!roles.includes("title") && (
        <Select
          label={t("role_title")}
          options={optionsOf(GAME_IDS, preview.gameName)}
          value={game}
          onChange={(to) => setLayout({ ...layout, game: to })}
        />
      )}
      <Select
        label={t("heading_row")}
        options={rows
          .slice(0, MAX_HEADING_ROW)
          .map(({ number, cells }) => [`${number}`, `${number}: ${shorten(cells.join(" "))}`])}
        blank={t("no_headings")}
        value={headingRow ? `${headingRow}` : undefined}
        onChange={(number) => setLayout(suggestLayout(rows, game, Number(number ?? 0)))}
      />
      <Toggle
        label={t("zero_is_absent")}
        on={layout.isZeroAbsent}
        onChange={(isZeroAbsent) => setLayout({ ...layout, isZeroAbsent })}
      />
      {columns.filter((column) => firstRoles[column]).map(toField)}
      {unused.length > 0 && (
        <LazySection title={t("other_columns", { count: unused.length })}>
          {unused.map(toField)}
        </LazySection>
      )}
    </>
  );
}
