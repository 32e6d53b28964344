import { useEffect } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import type { ScoreFormProps } from "../../../table/model/gameUi";
import { type Figures, PlayersFigures } from "../../../ui/PlayersFigures";
import { count } from "../../../ui/Setting";
import { useTyped } from "../../../ui/useTyped";
import { term } from "../../../words";
import { printed } from "../model";
import { m } from "../words";

export function ScoreForm({ names, onChange }: ScoreFormProps) {
  const [players, setPlayers] = useTyped<Figures>("figures", {});
  const settings = [
    count("track", term("part", "track"), { most: 999 }),
    count("favourites", m("favourite_insects"), { most: printed.tiles_to_end }),
    count("continents", m("continents_collected"), { most: printed.continents.length }),
    count("fragment_points", m("fragment_points"), { most: 9 }),
  ].map((setting) => ({ ...setting, required: true }));

  useEffect(() => {
    const sheet = { players: names.map((name, at) => ({ name, ...players[at] })) };
    onChange(sheet as Schemas["InsectaSheet"]);
  }, [names.join("\n"), players]);

  return (
    <PlayersFigures names={names} settings={settings} figures={players} onChange={setPlayers} />
  );
}
