import type { Choice, Schemas } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import { QuestionList } from "../../../table/questions/QuestionList";
import { adjustment } from "../../../table/session/adjustments";
import { Row } from "../../../ui/controls";
import { useFormState } from "../../../ui/forms/useFormState";
import { GrantEditor } from "../board/Grant";
import { describeLadder, describeSeasonTile } from "../boxLabels";
import { cellsIn } from "../mat/Collection";
import { Grid } from "../mat/Grid";
import {
  type Grant,
  type InsectaMove,
  type InsectaState,
  useInsecta,
  useNewTileId,
} from "../model";

function GrantQuestion({ question, given, onAnswer }: QuestionProps) {
  const { kind, subject } = (question.answers[0]?.choice ?? {}) as Schemas["InsectaGrantChoice"];
  const [grant, setGrant, forget] = useFormState<Grant>(`grant.${subject}`, (given ?? {}) as Grant);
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
  const player = (state as InsectaState).players[String(question.facts.player)];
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

/** The draft that is being asked about, unless the question comes from amending the past. */
function usePresentDraft() {
  const { session, drafts } = useInsecta();
  return session.past.value ? null : drafts.open.value;
}

/** The tile is placed by a move of its own, which the history can show and amend. */
function UnplacedQuestion(props: QuestionProps) {
  const { drafts } = useInsecta();
  const draft = usePresentDraft();
  const placeFirst = (choice: Choice) => {
    if (!draft || draft.move.choices?.length) return props.onAnswer(choice);
    const { player, camp: pile = "letters" } = props.question.facts;
    drafts.enterFirst(
      draft,
      { type: "place", player, pile, choices: [choice] } as InsectaMove,
      false,
    );
  };
  const back = props.question.answers.find(({ choice }) => choice.kind === "give_back");
  return (
    <>
      <CellQuestion {...props} onAnswer={placeFirst} />
      {back && <Row onClick={() => props.onAnswer(back.choice)}>{back.label}</Row>}
    </>
  );
}

/** "No" makes the journey a breach, which may well be cancelled. So the box is told at once. */
function ArrowQuestion(props: QuestionProps) {
  const { drafts } = useInsecta();
  const draft = usePresentDraft();
  const answer = (choice: Choice) => {
    const { subject: key, value } = choice as Schemas["ValueChoice"];
    if (value || !draft) props.onAnswer(choice);
    else drafts.enterFirst(draft, adjustment([{ op: "set", key, value }]));
  };
  return <QuestionList {...props} onAnswer={answer} />;
}

function DrawnQuestion({ question, state, onAnswer }: QuestionProps) {
  const { box } = state as InsectaState;
  const newTileId = useNewTileId();
  const place = String(question.facts.medal ?? question.facts.season);
  return question.answers.map(({ choice, label, breaches }) => {
    const { id } = choice as Schemas["InsectaDrawnChoice"];
    const [ladder, tile] = [box.ladders[id], box.season_tiles[id]];
    const known = (ladder && describeLadder(ladder)) ?? (tile && describeSeasonTile(tile));
    return (
      <Row
        key={id}
        dim={breaches.length > 0}
        note={known}
        onClick={() => onAnswer({ kind: "drawn", id: known ? id : newTileId(place) })}
      >
        {label}
      </Row>
    );
  });
}

export const questions = {
  arrow: ArrowQuestion,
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
