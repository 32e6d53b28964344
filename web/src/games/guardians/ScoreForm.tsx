import { useEffect, useState } from "preact/hooks";
import { type Figures, PlayersFigures } from "../../ui/PlayersFigures";
import { count, type Setting } from "../../ui/Setting";
import type { ScoreFormProps } from "../game";
import { g } from "./words";

export function ScoreForm({ names, onChange }: ScoreFormProps) {
  const [figures, setFigures] = useState<Figures>({});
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
    <PlayersFigures names={names} settings={settings} figures={figures} onChange={setFigures} />
  );
}
