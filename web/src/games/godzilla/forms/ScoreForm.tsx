import { useEffect } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import type { ScoreFormProps } from "../../../table/model/gameUi";
import { sheetCount } from "../../../table/model/limits";
import { choiceSetting, SettingField } from "../../../ui/forms/Setting";
import { usePlayerFormState } from "../../../ui/forms/usePlayerFormState";
import { usePrefilledFigures } from "../../../ui/forms/usePrefilled";
import { term } from "../../../words";
import { DominancePad } from "../mat/DominancePad";
import { t } from "../words";

type Known = Schemas["GodzillaSheet"];

export function ScoreForm({ names, handedIn, counts: held, onChange, ...rest }: ScoreFormProps) {
  const known = rest.known as Known | undefined;
  const [picked, setKing] = usePlayerFormState("king", known?.king ?? "");
  // The counters know how many trophies each player holds, though not what they show.
  const filled = known?.players.map(({ trophies, energy }, at) => ({
    trophies: trophies.length === held?.[at] ? trophies : undefined,
    energy,
  }));
  const [figures, setFigure] = usePrefilledFigures(handedIn ?? { ...filled }, {
    key: "trophies",
    counts: held,
  });
  // An empty pile has been declared so. One that is missing has yet to be entered.
  const trophies = names.map((_, at) => figures[at]?.trophies as number[] | undefined);
  const energy = names.map((_, at) => figures[at]?.energy as number | undefined);
  const seats = names.map((name, at): [string, string] => [`p${at + 1}`, name]);
  const king = seats.find(([seat]) => seat === picked)?.[0];

  useEffect(() => {
    const column = (at: number) => ({ trophies: trophies[at] ?? [], energy: energy[at] });
    onChange({ players: names.map((name, at) => ({ name, ...column(at) })), king: king ?? "" });
  }, [names.join("\n"), king, figures]);

  const legend = (name: string, at: number) =>
    held?.[at]
      ? t("trophies_counted", { name, entered: trophies[at]?.length ?? 0, held: held[at] })
      : t("trophies_of", { name });
  return (
    <>
      <SettingField
        setting={choiceSetting("king", term("part", "king"), seats, { required: true })}
        value={king}
        onChange={(seat) => setKing(String(seat ?? ""))}
      />
      {names.map((name, at) => (
        <div class="stack clash-panel" key={at}>
          <DominancePad
            legend={legend(name, at)}
            values={trophies[at] ?? []}
            onChange={(to) => setFigure(at, "trophies", to.length ? to : undefined)}
          />
          {!trophies[at]?.length && (
            <label class="toggle">
              <input
                type="checkbox"
                required
                aria-label={t("trophies_or_none", { name })}
                checked={Boolean(trophies[at])}
                onChange={({ currentTarget: { checked } }) =>
                  setFigure(at, "trophies", checked ? [] : undefined)
                }
              />
              {t("no_trophies")}
            </label>
          )}
          <SettingField
            setting={sheetCount("energy", t("energy_of", { name }))}
            namePrefix={`players.${at}.`}
            value={energy[at]}
            onChange={(value) => setFigure(at, "energy", value)}
          />
        </div>
      ))}
    </>
  );
}
