import { useEffect } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import type { ScoreFormProps } from "../../../table/model/gameUi";
import { sheetCount } from "../../../table/model/limits";
import { type Figures, PlayersFigures } from "../../../ui/PlayersFigures";
import { nested, type Setting, SettingFields, type Values } from "../../../ui/Setting";
import { useTyped } from "../../../ui/useTyped";
import { t, term } from "../../../words";
import { boxes, boxesIn } from "../box";
import { boardOf } from "../model";
import { m } from "../words";
import { BoardChoice, lastBoard } from "./BoardChoice";
import { Switch } from "./Switch";

const FROM_OTHER_FIGURES = ["benefactor", "cultivator"];

function figure(key: string, label: string, rest: Partial<Setting> = {}): Setting {
  return sheetCount(key, label, { required: true, ...rest });
}

export function ScoreForm({ names, onChange }: ScoreFormProps) {
  const [table, setTable] = useTyped<Values>("table", {});
  const [players, setPlayers] = useTyped<Figures>("players", {});
  const board = lastBoard.value;
  const solo = names.length === 1;
  const onOffer = solo ? [] : boardOf({ board }).awards;
  const awards = onOffer.filter((award) => table[award]);
  const ofBoxes = boxesIn(null).flatMap((box) => box.scoreSettings?.() ?? []);
  const ofTable = ofBoxes.flatMap((each) => each.table ?? []);

  const settings = [
    figure("terraform_rating", term("part", "terraform_rating")),
    figure("card_points", m("card_points")),
    figure("greeneries", m("greenery_tiles"), {
      most: boardOf({ board }).spaces.filter((space) => space.on_mars).length,
    }),
    figure("city_points", m("city_points")),
    ...(solo ? [] : [figure("milestones", term("part", "milestones"))]),
    // The server asks for it if there is a tie.
    ...(solo ? [] : [sheetCount("megacredits", m("money_left"))]),
    ...awards
      .filter((award) => !FROM_OTHER_FIGURES.includes(award))
      .map((award) =>
        figure(
          `award_figures.${award}`,
          `${term("award", award)}: ${m(`measure_${award as "miner"}`)}`,
        ),
      ),
    ...ofBoxes.flatMap((each) => each.player ?? []),
  ];

  useEffect(() => {
    const figures = (at: number) =>
      nested(Object.fromEntries(settings.map(({ key }) => [key, players[at]?.[key] ?? null])));
    onChange({
      ...Object.assign({}, ...boxesIn(null).map((box) => box.sheet)),
      ...nested(Object.fromEntries(ofTable.map(({ key }) => [key, table[key]]))),
      players: names.map((name, at) => ({ name, ...figures(at) })),
      awards,
      board,
      terraformed: table.terraformed !== "no",
    } as Schemas["MarsSheet"]);
  }, [
    names.join("\n"),
    table,
    players,
    board,
    ofBoxes.length,
    [...ofTable, ...settings].map(({ key }) => key).join(),
  ]);

  const goal: Setting = {
    key: "terraformed",
    label: m("terraformed"),
    kind: "choice",
    options: [
      ["yes", t("yes")],
      ["no", t("no")],
    ],
    required: true,
  };
  const flag = (key: string, label: string): Setting => ({ key, label, kind: "flag" });
  return (
    <>
      {!solo && <BoardChoice />}
      {boxes.map(
        ({ id, choice, scoreSettings }) =>
          choice && scoreSettings && <Switch key={id} label={choice.label()} on={choice.on} />,
      )}
      <SettingFields settings={ofTable} values={table} onChange={setTable} />
      <SettingFields
        legend={solo ? undefined : m("awards_funded")}
        settings={solo ? [goal] : onOffer.map((id) => flag(id, term("award", id)))}
        values={table}
        onChange={setTable}
      />
      <PlayersFigures names={names} settings={settings} figures={players} onChange={setPlayers} />
    </>
  );
}
