import { useEffect } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import type { ScoreFormProps } from "../../../table/model/gameUi";
import { sheetCount } from "../../../table/model/limits";
import { type Figures, PlayersFigures } from "../../../ui/PlayersFigures";
import { useTyped } from "../../../ui/useTyped";
import { term } from "../../../words";
import { m } from "../words";

export function ScoreForm({ names, onChange }: ScoreFormProps) {
  const [players, setPlayers] = useTyped<Figures>("figures", {});
  const settings = [
    sheetCount("track", term("part", "track")),
    sheetCount("favourites", m("favourite_insects")),
    sheetCount("continents", m("continents_collected")),
    sheetCount("fragment_points", m("fragment_points")),
  ].map((setting) => ({ ...setting, required: true }));

  useEffect(() => {
    const sheet = { players: names.map((name, at) => ({ name, ...players[at] })) };
    onChange(sheet as Schemas["InsectaSheet"]);
  }, [names.join("\n"), players]);

  return (
    <PlayersFigures names={names} settings={settings} figures={players} onChange={setPlayers} />
  );
}
