import { type Setting, SettingFields, type Values } from "./Setting";

/** Values by player index. */
export type Figures = Record<number, Values>;

interface Props {
  names: string[];
  settings: Setting[];
  figures: Figures;
  onChange: (index: number, key: string, value: unknown) => void;
}

/** The same fields under each name, as on a score pad. */
export function PlayersFigures({ names, settings, figures, onChange }: Props) {
  return (
    <>
      {names.map((name, index) => (
        <SettingFields
          key={index}
          legend={name}
          namePrefix={`players.${index}.`}
          settings={settings}
          values={figures[index] ?? {}}
          onChange={(values, key) => onChange(index, key, values[key])}
        />
      ))}
    </>
  );
}
