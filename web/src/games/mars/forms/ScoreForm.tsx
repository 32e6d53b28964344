import { useEffect } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import type { ScoreFormProps } from "../../../table/model/gameUi";
import { sheetCount } from "../../../table/model/limits";
import { type Figures, PlayersFigures } from "../../../ui/forms/PlayersFigures";
import {
  choiceSetting,
  optionsOf,
  type Setting,
  SettingFields,
  unflatten,
  type Values,
} from "../../../ui/forms/Setting";
import { usePrefilled, usePrefilledFigures } from "../../../ui/forms/usePrefilled";
import { hasTerm, term } from "../../../words";
import { expansions, expansionsIn } from "../expansion";
import { useAwardsFunded } from "../milestones_awards/AwardsFunded";
import { boardOf, type MarsState, useMars } from "../model";
import { t } from "../words";
import { BoardChoice, lastBoard } from "./BoardChoice";
import { Switch } from "./Switch";

const DERIVED_AWARDS = ["benefactor", "cultivator"];

function figure(key: string, label: string, rest: Partial<Setting> = {}): Setting {
  return sheetCount(key, label, { required: true, ...rest });
}

type MarsSheet = Schemas["MarsSheet"];

/** A figure that is 0 for every player was probably not tracked, so it is left blank. */
function figuresIn({ players }: MarsSheet): Figures {
  const columns = players.map(
    ({ terraform_rating, megacredits, milestones, award_figures }): Values => {
      const awards = Object.entries(award_figures ?? {}).map(([id, count]) => [
        `award_figures.${id}`,
        count,
      ]);
      return { terraform_rating, megacredits, milestones, ...Object.fromEntries(awards) };
    },
  );
  const isTracked = ([key]: [string, unknown]) => columns.some((column) => column[key]);
  return {
    ...columns.map((column) => Object.fromEntries(Object.entries(column).filter(isTracked))),
  };
}

export function ScoreForm(props: ScoreFormProps) {
  return props.known ? <TableFields {...props} /> : <Fields {...props} state={null} />;
}

function TableFields(props: ScoreFormProps) {
  return <Fields {...props} state={useMars().state} />;
}

/** With a `state`, the form does not ask for the map or the expansions. */
function Fields({ names, onChange, state, ...rest }: ScoreFormProps & { state: MarsState | null }) {
  const known = rest.known as MarsSheet | undefined;
  const stored = rest.handedIn && known;
  const [table, setTableValue] = usePrefilled(
    "table",
    known ? { ...stored, terraformed: known.terraformed === false ? "no" : "yes" } : {},
  );
  const [players, setFigure] = usePrefilledFigures(
    rest.handedIn ?? (known ? figuresIn(known) : {}),
  );
  const setTable = (values: Values, key: string) => setTableValue(key, values[key]);
  const board = state?.board ?? lastBoard.value;
  const solo = names.length === 1;
  const { funded, fields: awardFields } = useAwardsFunded(board, state, known?.awards ?? []);
  const awards = solo ? [] : funded;
  const extraSettings = expansionsIn(state).flatMap(
    (expansion) => expansion.scoreSettings?.() ?? [],
  );

  const settings = [
    figure("terraform_rating", term("part", "terraform_rating")),
    figure("card_points", t("card_points")),
    figure("greeneries", t("greenery_tiles"), {
      most: boardOf({ board }).spaces.filter((space) => space.on_mars).length,
    }),
    figure("city_points", t("city_points")),
    ...(solo ? [] : [figure("milestones", term("part", "milestones"))]),
    // Optional: the server asks for it if there is a tie.
    ...(solo ? [] : [sheetCount("megacredits", t("money_left"))]),
    ...awards
      .filter(({ id }) => !DERIVED_AWARDS.includes(id))
      .map(({ id, name }) =>
        figure(
          `award_figures.${id}`,
          hasTerm("counts", id) ? `${name}: ${term("counts", id)}` : name,
        ),
      ),
    ...extraSettings,
  ];

  useEffect(() => {
    const figures = (index: number) =>
      unflatten(
        Object.fromEntries(settings.map(({ key }) => [key, players[index]?.[key] ?? null])),
      );
    onChange({
      ...Object.assign({}, ...expansionsIn(state).map((expansion) => expansion.sheet)),
      players: names.map((name, index) => ({ name, ...figures(index) })),
      awards: awards.map(({ id }) => id),
      board,
      terraformed: table.terraformed !== "no",
    } as MarsSheet);
  }, [
    names.join("\n"),
    table,
    players,
    board,
    expansionsIn(state).length,
    settings.map(({ key }) => key).join(),
    awards.map(({ id }) => id).join(),
  ]);

  const answers = optionsOf(["yes", "no"], t);
  const goal = choiceSetting("terraformed", t("terraformed"), answers, { required: true });
  return (
    <>
      {!state && (
        <div class="pairs game-options">
          {!solo && <BoardChoice />}
          {expansions.map(
            ({ id, choice, scoreSettings }) =>
              choice && scoreSettings && <Switch key={id} label={choice.label()} on={choice.on} />,
          )}
        </div>
      )}
      {solo ? <SettingFields settings={[goal]} values={table} onChange={setTable} /> : awardFields}
      <PlayersFigures names={names} settings={settings} figures={players} onChange={setFigure} />
    </>
  );
}
