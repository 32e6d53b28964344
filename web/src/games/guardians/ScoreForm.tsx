import { useEffect, useState } from "preact/hooks";
import { count, type Setting, SettingFields, type Values } from "../../ui/Setting";
import type { ScoreFormProps } from "../game";
import { g } from "./words";

export function ScoreForm({ names, onChange }: ScoreFormProps) {
  const [figures, setFigures] = useState<Record<number, Values>>({});
  useEffect(() => {
    const players = names.map((name, at) => {
      return { ...figures[at], name, lands: Number(figures[at]?.lands ?? 0) };
    });
    onChange({ players });
  }, [names.join("\n"), figures]);

  const settings: Setting[] = [
    count("lands", g("lands"), { most: 6 }),
    count("shields_captured", g("shields_captured"), { most: 5 }),
    { key: "guardian_defeated", label: g("guardian_defeated"), kind: "flag" },
  ];
  return (
    <>
      {names.map((name, at) => (
        <SettingFields
          key={at}
          legend={name}
          settings={settings}
          values={figures[at] ?? {}}
          onChange={(values) => setFigures({ ...figures, [at]: values })}
        />
      ))}
    </>
  );
}
