import { useEffect } from "preact/hooks";
import type { ScoreFormProps } from "../../../table/model/gameUi";
import { sheetCount } from "../../../table/model/limits";
import { type Figures, PlayersFigures } from "../../../ui/forms/PlayersFigures";
import { flagSetting } from "../../../ui/forms/Setting";
import { usePrefilledFigures } from "../../../ui/forms/usePrefilled";
import { t } from "../words";

export function ScoreForm({ names, known, onChange }: ScoreFormProps) {
  const [figures, setFigure] = usePrefilledFigures({ ...known?.players } as Figures);
  useEffect(() => {
    const players = names.map((name, index) => {
      return { ...figures[index], name, lands: figures[index]?.lands as number };
    });
    onChange({ players });
  }, [names.join("\n"), figures]);

  const settings = [
    sheetCount("lands", t("lands"), { required: true }),
    sheetCount("shields_captured", t("shields_captured"), { required: true }),
    flagSetting("guardian_defeated", t("guardian_defeated")),
    flagSetting("conceded", t("conceded")),
  ];
  return (
    <PlayersFigures names={names} settings={settings} figures={figures} onChange={setFigure} />
  );
}
