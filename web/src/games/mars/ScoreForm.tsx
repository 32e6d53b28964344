import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { type Figures, PlayersFigures } from "../../ui/PlayersFigures";
import { count, nested, type Setting, SettingFields, type Values } from "../../ui/Setting";
import { term } from "../../words";
import type { ScoreFormProps } from "../game";
import { BoardChoice, lastBoard } from "./BoardChoice";
import { boardOf } from "./model";
import { m } from "./words";

const FROM_OTHER_FIGURES = ["benefactor", "cultivator"];

export function ScoreForm({ names, onChange }: ScoreFormProps) {
  const [table, setTable] = useState<Values>({ terraformed: true });
  const [players, setPlayers] = useState<Figures>({});
  const board = lastBoard.value;
  const solo = names.length === 1;
  const onOffer = solo ? [] : boardOf({ board }).awards;
  const awards = onOffer.filter((award) => table[award]);

  const settings = [
    count("terraform_rating", term("part", "terraform_rating")),
    count("card_points", m("card_points"), { least: -999 }),
    count("greeneries", m("greenery_tiles"), { most: 61 }),
    count("city_points", m("city_points")),
    ...(solo ? [] : [count("milestones", term("part", "milestones"), { most: 3 })]),
    ...(solo ? [] : [count("megacredits", m("money_left"))]),
    ...awards
      .filter((award) => !FROM_OTHER_FIGURES.includes(award))
      .map((award) =>
        count(
          `award_figures.${award}`,
          `${term("award", award)}: ${m(`measure_${award as "miner"}`)}`,
          { least: -5 },
        ),
      ),
  ];

  useEffect(() => {
    const figures = (at: number) =>
      nested(Object.fromEntries(settings.map(({ key }) => [key, players[at]?.[key] ?? 0])));
    onChange({
      players: names.map((name, at) => ({ name, ...figures(at) })),
      awards,
      board,
      terraformed: Boolean(table.terraformed),
    } as Schemas["MarsSheet"]);
  }, [names.join("\n"), table, players, board]);

  const flag = (key: string, label: string): Setting => ({ key, label, kind: "flag" });
  return (
    <>
      {!solo && <BoardChoice />}
      <SettingFields
        legend={solo ? undefined : m("awards_funded")}
        settings={
          solo
            ? [flag("terraformed", m("terraformed"))]
            : onOffer.map((id) => flag(id, term("award", id)))
        }
        values={table}
        onChange={setTable}
      />
      <PlayersFigures names={names} settings={settings} figures={players} onChange={setPlayers} />
    </>
  );
}
