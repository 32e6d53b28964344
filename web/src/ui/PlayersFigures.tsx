import { type Setting, SettingFields, type Values } from "./Setting";

/** By a player's place in the list of names. */
export type Figures = Record<number, Values>;

interface Props {
  names: string[];
  settings: Setting[];
  figures: Figures;
  onChange: (at: number, key: string, value: unknown) => void;
}

/** The same fields under each name, as on a score pad. */
export function PlayersFigures({ names, settings, figures, onChange }: Props) {
  return (
    <>
      {names.map((name, at) => (
        <SettingFields
          key={at}
          legend={name}
          within={`players.${at}.`}
          settings={settings}
          values={figures[at] ?? {}}
          onChange={(values, key) => onChange(at, key, values[key])}
        />
      ))}
    </>
  );
}
