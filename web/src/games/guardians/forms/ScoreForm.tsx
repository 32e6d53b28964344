import { useEffect } from "preact/hooks";
import type { ScoreFormProps } from "../../../table/model/gameUi";
import { type Figures, PlayersFigures } from "../../../ui/PlayersFigures";
import { count, type Setting } from "../../../ui/Setting";
import { useTyped } from "../../../ui/useTyped";
import { g } from "../words";

export function ScoreForm({ names, onChange }: ScoreFormProps) {
  const [figures, setFigures] = useTyped<Figures>("figures", {});
  useEffect(() => {
    const players = names.map((name, at) => {
      return { ...figures[at], name, lands: figures[at]?.lands as number };
    });
    onChange({ players });
  }, [names.join("\n"), figures]);

  const settings: Setting[] = [
    count("lands", g("lands"), { most: 6, required: true }),
    count("shields_captured", g("shields_captured"), { most: 5, required: true }),
    { key: "guardian_defeated", label: g("guardian_defeated"), kind: "flag" },
  ];
  return (
    <PlayersFigures names={names} settings={settings} figures={figures} onChange={setFigures} />
  );
}
