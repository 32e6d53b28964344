import { useEffect } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import type { ScoreFormProps } from "../../../table/model/gameUi";
import { sheetCount } from "../../../table/model/limits";
import { type Figures, PlayersFigures } from "../../../ui/PlayersFigures";
import { nested, type Setting, SettingFields, type Values } from "../../../ui/Setting";
import { useTyped } from "../../../ui/useTyped";
import { hasTerm, t, term } from "../../../words";
import { boxes, boxesIn } from "../box";
import { useAwardsFunded } from "../honours/AwardsFunded";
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
  const { funded, fields: awardFields } = useAwardsFunded(board);
  const awards = solo ? [] : funded;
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
      .filter(({ id }) => !FROM_OTHER_FIGURES.includes(id))
      .map(({ id, name }) =>
        figure(
          `award_figures.${id}`,
          hasTerm("counts", id) ? `${name}: ${term("counts", id)}` : name,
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
      awards: awards.map(({ id }) => id),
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
  return (
    <>
      {!solo && <BoardChoice />}
      {boxes.map(
        ({ id, choice, scoreSettings }) =>
          choice && scoreSettings && <Switch key={id} label={choice.label()} on={choice.on} />,
      )}
      <SettingFields settings={ofTable} values={table} onChange={setTable} />
      {solo ? <SettingFields settings={[goal]} values={table} onChange={setTable} /> : awardFields}
      <PlayersFigures names={names} settings={settings} figures={players} onChange={setPlayers} />
    </>
  );
}
