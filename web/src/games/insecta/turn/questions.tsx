import type { Choice, Schemas } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import { QuestionList } from "../../../table/questions/QuestionList";
import { adjustment } from "../../../table/session/adjustments";
import { Row } from "../../../ui/controls";
import { useFormState } from "../../../ui/forms/useFormState";
import { RewardEditor } from "../board/Reward";
import { describeLadder, describeSeasonTile } from "../boxLabels";
import { cellsIn } from "../mat/Collection";
import { Grid } from "../mat/Grid";
import {
  type InsectaMove,
  type InsectaState,
  type Reward,
  useInsecta,
  useNewTileId,
} from "../model";

function RewardQuestion({ question, given, onAnswer }: QuestionProps) {
  const { kind, subject } = (question.answers[0]?.choice ?? {}) as Schemas["InsectaGrantChoice"];
  const [reward, setReward, forget] = useFormState<Reward>(
    `grant.${subject}`,
    (given ?? {}) as Reward,
  );
  const done = (gains: Reward) => {
    forget();
    onAnswer({ ...gains, kind, subject });
  };
  return (
    <RewardEditor
      key={subject}
      reward={reward}
      iconsOnly={question.code === "icons"}
      onChange={setReward}
      onDone={done}
    />
  );
}

/** Shows every cell around the collection, including those outside the frame. */
function CellQuestion({ question, state, onAnswer }: QuestionProps) {
  const cells = cellsIn(question);
  const player = (state as InsectaState).players[String(question.facts.player)];
  return (
    <Grid
      tight
      label={question.message}
      cells={cells}
      tiles={player?.collection ?? {}}
      highlighted={cellsIn(question, { legal: true })}
      tap={(cell) => (cells.includes(cell) ? () => onAnswer({ kind: "cell", cell }) : undefined)}
    />
  );
}

/** The open draft, or null while an earlier move is being amended. */
function usePresentDraft() {
  const { session, writer } = useInsecta();
  return session.past.value ? null : writer.openDraft.value;
}

/** The tile is placed by a move of its own, which the history can show and amend. */
function UnplacedQuestion(props: QuestionProps) {
  const { writer } = useInsecta();
  const draft = usePresentDraft();
  const placeFirst = (choice: Choice) => {
    if (!draft || draft.move.choices?.length) return props.onAnswer(choice);
    const { player, camp: pile = "letters" } = props.question.facts;
    writer.enterFirst(
      draft,
      { type: "place", player, pile, choices: [choice] } as InsectaMove,
      false,
    );
  };
  const giveBack = props.question.answers.find(({ choice }) => choice.kind === "give_back");
  return (
    <>
      <CellQuestion {...props} onAnswer={placeFirst} />
      {giveBack && <Row onClick={() => props.onAnswer(giveBack.choice)}>{giveBack.label}</Row>}
    </>
  );
}

/** "No" makes the move illegal, so it may be cancelled. Save the answer in the box first. */
function ArrowQuestion(props: QuestionProps) {
  const { writer } = useInsecta();
  const draft = usePresentDraft();
  const answer = (choice: Choice) => {
    const { subject: key, value } = choice as Schemas["ValueChoice"];
    if (value || !draft) props.onAnswer(choice);
    else writer.enterFirst(draft, adjustment([{ op: "set", key, value }]));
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
  icons: RewardQuestion,
  bonus: RewardQuestion,
  other_bonus: RewardQuestion,
  power: RewardQuestion,
  cell: CellQuestion,
  unplaced_insect: UnplacedQuestion,
  unplaced_letter: UnplacedQuestion,
  season_tile: DrawnQuestion,
  ladder: DrawnQuestion,
};
