import type { Schemas } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import { Row } from "../../../ui/fields";
import { useTyped } from "../../../ui/useTyped";
import { GrantEditor } from "../board/Grant";
import { describeLadder, describeSeasonTile } from "../describe";
import { cellsIn } from "../mat/Collection";
import { Grid } from "../mat/Grid";
import { type Grant, type InsectaState, useInsecta, useNewTileId } from "../model";

function GrantQuestion({ question, given, onAnswer }: QuestionProps) {
  const { kind, subject } = (question.answers[0]?.choice ?? {}) as Schemas["InsectaGrantChoice"];
  const [grant, setGrant, forget] = useTyped<Grant>(`grant.${subject}`, (given ?? {}) as Grant);
  const done = (gains: Grant) => {
    forget();
    onAnswer({ ...gains, kind, subject });
  };
  return (
    <GrantEditor
      key={subject}
      grant={grant}
      iconsOnly={question.code === "icons"}
      onChange={setGrant}
      onDone={done}
    />
  );
}

/** Every cell round the collection, those outside the frame too. */
function CellQuestion({ question, state, onAnswer }: QuestionProps) {
  const cells = cellsIn(question);
  const { drafts } = useInsecta();
  // A later move that an amendment has unsettled is not a draft, and shows only its open cells.
  const player = (state as InsectaState).players[drafts.open.value?.move.player ?? ""];
  return (
    <Grid
      tight
      label={question.message}
      cells={cells}
      tiles={player?.collection ?? {}}
      lit={cellsIn(question, { legal: true })}
      tap={(cell) => (cells.includes(cell) ? () => onAnswer({ kind: "cell", cell }) : undefined)}
    />
  );
}

function UnplacedQuestion(props: QuestionProps) {
  const back = props.question.answers.find(({ choice }) => choice.kind === "give_back");
  return (
    <>
      <CellQuestion {...props} />
      {back && <Row onClick={() => props.onAnswer(back.choice)}>{back.label}</Row>}
    </>
  );
}

function DrawnQuestion({ question, state, onAnswer }: QuestionProps) {
  const { box } = state as InsectaState;
  const newTileId = useNewTileId();
  return (
    <>
      {question.answers.map(({ choice, label, breaches }) => {
        const { id } = choice as Schemas["InsectaDrawnChoice"];
        const [ladder, tile] = [box.ladders[id], box.season_tiles[id]];
        const known = (ladder && describeLadder(ladder)) ?? (tile && describeSeasonTile(tile));
        return (
          <Row
            key={id}
            dim={breaches.length > 0}
            note={known}
            onClick={() =>
              onAnswer({
                kind: "drawn",
                id: known ? id : newTileId(String(question.facts.medal ?? question.facts.season)),
              })
            }
          >
            {label}
          </Row>
        );
      })}
    </>
  );
}

export const questions = {
  icons: GrantQuestion,
  bonus: GrantQuestion,
  other_bonus: GrantQuestion,
  power: GrantQuestion,
  cell: CellQuestion,
  unplaced_insect: UnplacedQuestion,
  unplaced_letter: UnplacedQuestion,
  season_tile: DrawnQuestion,
  ladder: DrawnQuestion,
};
