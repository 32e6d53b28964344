import { useEffect } from "preact/hooks";
import type { ScoreFormProps } from "../../../table/model/gameUi";
import { sheetCount } from "../../../table/model/limits";
import { SettingField } from "../../../ui/Setting";
import { useTyped } from "../../../ui/useTyped";
import { term } from "../../../words";
import { DominancePad } from "../mat/DominancePad";
import { m } from "../words";

export function ScoreForm({ names, onChange }: ScoreFormProps) {
  const [picked, setKing] = useTyped("king", "");
  // An empty pile has been declared so. One that is missing has yet to be entered.
  const [trophies, setTrophies] = useTyped<Record<number, number[] | undefined>>("trophies", {});
  const [energy, setEnergy] = useTyped<Record<number, number | undefined>>("energy", {});
  const seats = names.map((name, at): [string, string] => [`p${at + 1}`, name]);
  const king = seats.find(([seat]) => seat === picked)?.[0];

  useEffect(() => {
    const figures = (at: number) => ({ trophies: trophies[at] ?? [], energy: energy[at] });
    onChange({ players: names.map((name, at) => ({ name, ...figures(at) })), king: king ?? "" });
  }, [names.join("\n"), king, trophies, energy]);

  const label = term("part", "king");
  return (
    <>
      <SettingField
        setting={{ key: "king", label, kind: "choice", options: seats, required: true }}
        value={king}
        onChange={(seat) => setKing(String(seat ?? ""))}
      />
      {names.map((name, at) => (
        <div class="stack clash-panel" key={at}>
          <DominancePad
            legend={m("trophies_of", { name })}
            values={trophies[at] ?? []}
            onChange={(to) => setTrophies({ ...trophies, [at]: to.length ? to : undefined })}
          />
          {!trophies[at]?.length && (
            <label class="toggle">
              <input
                type="checkbox"
                required
                aria-label={m("trophies_or_none", { name })}
                checked={Boolean(trophies[at])}
                onChange={({ currentTarget: { checked } }) =>
                  setTrophies({ ...trophies, [at]: checked ? [] : undefined })
                }
              />
              {m("no_trophies")}
            </label>
          )}
          <SettingField
            setting={sheetCount("energy", m("energy_of", { name }))}
            within={`players.${at}.`}
            value={energy[at]}
            onChange={(value) => setEnergy({ ...energy, [at]: value as number | undefined })}
          />
        </div>
      ))}
    </>
  );
}
