import { useEffect } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import type { ScoreFormProps } from "../../../table/model/gameUi";
import { sheetCount } from "../../../table/model/limits";
import { type Figures, PlayersFigures } from "../../../ui/forms/PlayersFigures";
import { type Setting, SettingFields, unflatten, type Values } from "../../../ui/forms/Setting";
import { usePrefilled, usePrefilledFigures } from "../../../ui/forms/usePrefilled";
import { hasTerm, term } from "../../../words";
import { boxes, expansionsIn } from "../expansion";
import { useAwardsFunded } from "../honours/AwardsFunded";
import { boardOf, type MarsState, useMars } from "../model";
import { t } from "../words";
import { BoardChoice, lastBoard } from "./BoardChoice";
import { select } from "./fields";
import { Switch } from "./Switch";

const FROM_OTHER_FIGURES = ["benefactor", "cultivator"];

function figure(key: string, label: string, rest: Partial<Setting> = {}): Setting {
  return sheetCount(key, label, { required: true, ...rest });
}

type MarsSheet = Schemas["MarsSheet"];

/** A figure that is 0 for everybody was most likely not kept, and is asked for. */
function figuresIn({ players }: MarsSheet): Figures {
  const columns = players.map(
    ({ terraform_rating, megacredits, milestones, award_figures }): Values => {
      const awards = Object.entries(award_figures ?? {}).map(([id, n]) => [
        `award_figures.${id}`,
        n,
      ]);
      return { terraform_rating, megacredits, milestones, ...Object.fromEntries(awards) };
    },
  );
  const isKept = ([key]: [string, unknown]) => columns.some((column) => column[key]);
  return { ...columns.map((column) => Object.fromEntries(Object.entries(column).filter(isKept))) };
}

export function ScoreForm(props: ScoreFormProps) {
  return props.known ? <AtTheTable {...props} /> : <Fields {...props} state={null} />;
}

function AtTheTable(props: ScoreFormProps) {
  return <Fields {...props} state={useMars().state} />;
}

/** With a `state`, its map and boxes go without asking. */
function Fields({ names, onChange, state, ...rest }: ScoreFormProps & { state: MarsState | null }) {
  const known = rest.known as MarsSheet | undefined;
  const stored = rest.handedIn && known;
  const [table, setOfTable] = usePrefilled(
    "table",
    known ? { ...stored, terraformed: known.terraformed === false ? "no" : "yes" } : {},
  );
  const [players, setFigure] = usePrefilledFigures(
    rest.handedIn ?? (known ? figuresIn(known) : {}),
  );
  const setTable = (values: Values, key: string) => setOfTable(key, values[key]);
  const board = state?.board ?? lastBoard.value;
  const solo = names.length === 1;
  const { funded, fields: awardFields } = useAwardsFunded(board, state, known?.awards ?? []);
  const awards = solo ? [] : funded;
  const ofExpansions = expansionsIn(state).flatMap((box) => box.scoreSettings?.() ?? []);

  const settings = [
    figure("terraform_rating", term("part", "terraform_rating")),
    figure("card_points", t("card_points")),
    figure("greeneries", t("greenery_tiles"), {
      most: boardOf({ board }).spaces.filter((space) => space.on_mars).length,
    }),
    figure("city_points", t("city_points")),
    ...(solo ? [] : [figure("milestones", term("part", "milestones"))]),
    // The server asks for it if there is a tie.
    ...(solo ? [] : [sheetCount("megacredits", t("money_left"))]),
    ...awards
      .filter(({ id }) => !FROM_OTHER_FIGURES.includes(id))
      .map(({ id, name }) =>
        figure(
          `award_figures.${id}`,
          hasTerm("counts", id) ? `${name}: ${term("counts", id)}` : name,
        ),
      ),
    ...ofExpansions,
  ];

  useEffect(() => {
    const figures = (at: number) =>
      unflatten(Object.fromEntries(settings.map(({ key }) => [key, players[at]?.[key] ?? null])));
    onChange({
      ...Object.assign({}, ...expansionsIn(state).map((box) => box.sheet)),
      players: names.map((name, at) => ({ name, ...figures(at) })),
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

  const answers = (["yes", "no"] as const).map((id): [string, string] => [id, t(id)]);
  const goal = select("terraformed", t("terraformed"), answers, { required: true });
  return (
    <>
      {!state && (
        <div class="game-options">
          {!solo && <BoardChoice />}
          {boxes.map(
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
