import { useEffect, useState } from "preact/hooks";
import { count, SettingField } from "../../ui/Setting";
import { term } from "../../words";
import type { ScoreFormProps } from "../game";
import { DominancePad } from "./DominancePad";
import { m } from "./words";

export function ScoreForm({ names, onChange }: ScoreFormProps) {
  const [picked, setKing] = useState("p1");
  const [trophies, setTrophies] = useState<Record<number, number[]>>({});
  const [energy, setEnergy] = useState<Record<number, number | undefined>>({});
  const seats = names.map((name, at): [string, string] => [`p${at + 1}`, name]);
  const king = seats.some(([seat]) => seat === picked) ? picked : "p1";

  useEffect(() => {
    const figures = (at: number) => ({ trophies: trophies[at] ?? [], energy: energy[at] });
    onChange({ players: names.map((name, at) => ({ name, ...figures(at) })), king });
  }, [names.join("\n"), king, trophies, energy]);

  return (
    <>
      <SettingField
        setting={{ key: "king", label: term("part", "king"), kind: "choice", options: seats }}
        value={king}
        onChange={(seat) => setKing(String(seat))}
      />
      {names.map((name, at) => (
        <div class="stack clash-panel" key={at}>
          <DominancePad
            legend={m("trophies_of", { name })}
            values={trophies[at] ?? []}
            onChange={(values) => setTrophies({ ...trophies, [at]: values })}
          />
          <SettingField
            setting={count("energy", m("energy_of", { name }), { most: 999 })}
            value={energy[at]}
            onChange={(value) => setEnergy({ ...energy, [at]: value as number | undefined })}
          />
        </div>
      ))}
    </>
  );
}
