import { useEffect } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import type { ScoreFormProps } from "../../../table/model/gameUi";
import { sheetCount } from "../../../table/model/limits";
import { SettingField } from "../../../ui/Setting";
import { useSeated } from "../../../ui/useSeated";
import { term } from "../../../words";
import { DominancePad } from "../mat/DominancePad";
import { playerOf, useGodzilla } from "../model";
import { m } from "../words";

type Known = Schemas["GodzillaSheet"];

export function ScoreForm({ known, ...props }: ScoreFormProps) {
  return known ? <FromCounters {...props} known={known as Known} /> : <Fields {...props} />;
}

/** The counters know how many trophies each player holds, though not what they show. */
function FromCounters(props: ScoreFormProps & { known: Known }) {
  const { session, state } = useGodzilla();
  const held = session.players.map((seat) => playerOf(state, seat).trophies_held ?? 0);
  return <Fields {...props} held={held} />;
}

type Props = Omit<ScoreFormProps, "known"> & { known?: Known; held?: number[] };

function Fields({ names, known, held, onChange }: Props) {
  const players = known?.players ?? [];
  const [picked, setKing] = useSeated("king", known?.king ?? "");
  // An empty pile has been declared so. One that is missing has yet to be entered.
  const [trophies, setTrophies] = useSeated<Record<number, number[] | undefined>>("trophies", {
    ...players.map((each, at) => (each.trophies.length === held?.[at] ? each.trophies : undefined)),
  });
  const [energy, setEnergy] = useSeated<Record<number, number | undefined>>("energy", {
    ...players.map((each) => each.energy ?? undefined),
  });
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
            legend={
              held?.[at]
                ? m("trophies_counted", {
                    name,
                    entered: trophies[at]?.length ?? 0,
                    held: held[at],
                  })
                : m("trophies_of", { name })
            }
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
