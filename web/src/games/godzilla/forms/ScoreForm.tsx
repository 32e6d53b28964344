import { useEffect } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import type { ScoreFormProps } from "../../../table/model/gameUi";
import { sheetCount } from "../../../table/model/limits";
import { choiceSetting, SettingField, seatOptions } from "../../../ui/forms/Setting";
import { usePlayerFormState } from "../../../ui/forms/usePlayerFormState";
import { usePrefilledFigures } from "../../../ui/forms/usePrefilled";
import { term } from "../../../words";
import { DominancePad } from "../mat/DominancePad";
import { t } from "../words";

type Known = Schemas["GodzillaSheet"];

export function ScoreForm({ names, handedIn, counts: held, onChange, ...rest }: ScoreFormProps) {
  const known = rest.known as Known | undefined;
  const [picked, setKing] = usePlayerFormState("king", known?.king ?? "");
  // The counters know the number of trophies, but not their values.
  const filled = known?.players.map(({ trophies, energy }, index) => ({
    trophies: trophies.length === held?.[index] ? trophies : undefined,
    energy,
  }));
  const [figures, setFigure] = usePrefilledFigures(handedIn ?? { ...filled }, {
    key: "trophies",
    counts: held,
  });
  // An empty list means no trophies. Undefined means not entered yet.
  const trophies = names.map((_, index) => figures[index]?.trophies as number[] | undefined);
  const energy = names.map((_, index) => figures[index]?.energy as number | undefined);
  const seats = seatOptions(names);
  const king = seats.find(([seat]) => seat === picked)?.[0];

  useEffect(() => {
    const column = (index: number) => ({ trophies: trophies[index] ?? [], energy: energy[index] });
    onChange({
      players: names.map((name, index) => ({ name, ...column(index) })),
      king: king ?? "",
    });
  }, [names.join("\n"), king, figures]);

  const legend = (name: string, index: number) =>
    held?.[index]
      ? t("trophies_counted", { name, entered: trophies[index]?.length ?? 0, held: held[index] })
      : t("trophies_of", { name });
  return (
    <>
      <SettingField
        setting={choiceSetting("king", term("part", "king"), seats, { required: true })}
        value={king}
        onChange={(seat) => setKing(String(seat ?? ""))}
      />
      {names.map((name, index) => (
        <div class="stack clash-panel" key={index}>
          <DominancePad
            legend={legend(name, index)}
            values={trophies[index] ?? []}
            onChange={(to) => setFigure(index, "trophies", to.length ? to : undefined)}
          />
          {!trophies[index]?.length && (
            <label class="toggle">
              <input
                type="checkbox"
                required
                aria-label={t("trophies_or_none", { name })}
                checked={Boolean(trophies[index])}
                onChange={({ currentTarget: { checked } }) =>
                  setFigure(index, "trophies", checked ? [] : undefined)
                }
              />
              {t("no_trophies")}
            </label>
          )}
          <SettingField
            setting={sheetCount("energy", t("energy_of", { name }))}
            namePrefix={`players.${index}.`}
            value={energy[index]}
            onChange={(value) => setFigure(index, "energy", value)}
          />
        </div>
      ))}
    </>
  );
}
