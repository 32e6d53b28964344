import { useState } from "preact/hooks";
import type { Answer, Choice, Schemas } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import { limitAt } from "../../../table/model/limits";
import { QuestionList } from "../../../table/questions/QuestionList";
import { Stepper } from "../../../ui/fields";
import { Marker } from "../../../ui/Marker";
import { term } from "../../../words";
import { ClashIcon } from "../icons";
import { useGodzilla } from "../model";
import { m } from "../words";

type Damage = Schemas["GodzillaDamageChoice"];
type Distance = Schemas["GodzillaDistanceChoice"];

/** The fields by which this game's answers are grouped and drawn. */
function fieldsOf({ choice }: Answer) {
  return choice as { player?: string; vehicle?: string; piece?: string; destroyed?: string[] };
}

function Tile({ answer, onPick }: { answer: Answer; onPick: () => void }) {
  const { player, vehicle, piece, destroyed } = fieldsOf(answer);
  const icon = vehicle ?? piece ?? destroyed?.[0];
  return (
    <button type="button" class={answer.breaches.length > 0 ? "dim" : undefined} onClick={onPick}>
      {icon ? <ClashIcon of={icon} /> : player && <Marker player={player} />}
      {answer.label}
    </button>
  );
}

/** One tap says who is hit and from how far. */
function Attack({ question, onAnswer }: QuestionProps) {
  const { session } = useGodzilla();
  const [bonus, setBonus] = useState(0);
  const [extra_range, setExtraRange] = useState(0);
  const range = Number(question.facts.range);
  const of = (prefix: string) => question.answers.filter((a) => a.choice.kind.startsWith(prefix));
  const tiles = (answers: Answer[], extras = {}) =>
    answers.map((answer) => (
      <Tile
        key={JSON.stringify(answer.choice)}
        answer={answer}
        onPick={() => onAnswer({ ...answer.choice, ...extras } as Choice)}
      />
    ));
  const targets = of("damage").filter(({ choice }) => !(choice as Damage).distance);
  return (
    <>
      <Stepper
        label={m("attack_bonus")}
        value={bonus}
        most={limitAt("damage.bonus").most}
        onChange={setBonus}
      />
      {range > 0 && (
        <Stepper
          label={m("range_bonus")}
          value={extra_range}
          most={limitAt("damage.extra_range").most}
          onChange={setExtraRange}
        />
      )}
      {range > 0 ? (
        targets.map(({ choice }) => {
          const { player } = choice as Damage;
          const name = session.nameOf(player);
          return (
            <fieldset class="counts" key={player}>
              <legend>
                <Marker player={player} /> {m("spaces_to", { name })}
              </legend>
              {Array.from({ length: range + extra_range + 1 }, (_, distance) => (
                <button
                  type="button"
                  key={distance}
                  aria-label={term("answer", "damage_at", { player: name, n: distance })}
                  onClick={() => onAnswer({ kind: "damage", player, distance, bonus, extra_range })}
                >
                  {distance}
                </button>
              ))}
            </fieldset>
          );
        })
      ) : (
        <div class="stack">{tiles(targets, { bonus })}</div>
      )}
      <div class="pairs clash-tiles">
        {tiles(of("throw"), { bonus })}
        {tiles(of("no_attack"))}
      </div>
    </>
  );
}

/** Pieces to pick from. Those that go with hitting a kaiju are rare, and are folded away. */
function Tiles({ question, onAnswer }: QuestionProps) {
  const isPaired = (answer: Answer) =>
    Boolean(fieldsOf(answer).player && fieldsOf(answer).destroyed?.length);
  const tiles = (answers: Answer[]) => (
    <div class="pairs clash-tiles">
      {answers.map((answer) => (
        <Tile
          key={JSON.stringify(answer.choice)}
          answer={answer}
          onPick={() => onAnswer(answer.choice)}
        />
      ))}
    </div>
  );
  const paired = question.answers.filter(isPaired);
  return (
    <>
      {tiles(question.answers.filter((answer) => !isPaired(answer)))}
      {paired.length > 0 && (
        <details>
          <summary>{m("kaiju_and_piece")}</summary>
          {tiles(paired)}
        </details>
      )}
    </>
  );
}

/** A card's move, with or without the attack that may follow it, in one tap. */
function MoveBeforeAttack({ question, onAnswer }: QuestionProps) {
  const row = (legend: string, noAttack: boolean) => (
    <fieldset class="counts">
      <legend>{legend}</legend>
      {question.answers
        .filter(({ choice }) => Boolean((choice as Distance).no_attack) === noAttack)
        .map(({ label, choice, breaches }) => (
          <button
            type="button"
            key={label}
            aria-label={label}
            class={breaches.length > 0 ? "dim" : undefined}
            onClick={() => onAnswer(choice)}
          >
            {(choice as Distance).spaces}
          </button>
        ))}
    </fieldset>
  );
  return (
    <>
      {row(m("then_attack"), false)}
      {row(m("move_only"), true)}
    </>
  );
}

function Track(props: QuestionProps) {
  const part = (isNumber: boolean) => ({
    ...props.question,
    answers: props.question.answers.filter(({ label }) => /^\d+$/.test(label) === isNumber),
  });
  return (
    <>
      <QuestionList {...props} question={part(true)} />
      <Tiles {...props} question={part(false)} />
    </>
  );
}

export const questions = {
  move_before_attack: MoveBeforeAttack,
  attack: Attack,
  next_target: Attack,
  throw: Tiles,
  on_the_way: Tiles,
  landing: Tiles,
  destroy: Tiles,
  track: Track,
};
