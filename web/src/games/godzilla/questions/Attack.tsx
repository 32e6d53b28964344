import { useState } from "preact/hooks";
import type { Answer, Choice, Schemas } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import { limitAt } from "../../../table/model/limits";
import { Button, range as numbersBetween, Stepper, Toggle } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { term } from "../../../words";
import { useGodzilla } from "../model";
import { t } from "../words";
import { AnswerGrid } from "./PiecePicker";

type Damage = Schemas["GodzillaDamageChoice"];

const damageOf = ({ choice }: Answer) => choice as Damage;

/** One tap picks the target and the distance. */
export function Attack({ question, onAnswer }: QuestionProps) {
  const { session } = useGodzilla();
  const range = Number(question.facts.range);
  const ofKind = (prefix: string) =>
    question.answers.filter((a) => a.choice.kind.startsWith(prefix));
  const targets = ofKind("damage").filter((option) => !damageOf(option).distance);
  const listed = targets[0] && damageOf(targets[0]);
  const [bonus, setBonus] = useState(listed?.bonus ?? 0);
  const [extra_range, setExtraRange] = useState(listed?.extra_range ?? 0);
  const [several, setSeveral] = useState(false);

  const answer = (choice: Choice) => {
    const extras = choice.kind === "damage" && { extra_range, several: several || undefined };
    onAnswer({ ...choice, ...extras, ...(choice.kind !== "no_attack" && { bonus }) } as Choice);
  };
  const severalToggle = question.code !== "next_target" && targets.length > 1 && (
    <Toggle label={t("hits_several")} on={several} onChange={setSeveral} />
  );
  const unusual = range
    ? [
        ...ofKind("damage").filter((option) => damageOf(option).in_line === false),
        ...ofKind("throw"),
      ]
    : ofKind("damage").filter((option) => damageOf(option).distance);
  const distances = ({ player }: Damage) => {
    const name = session.nameOf(player);
    return (
      <fieldset class="counts" key={player}>
        <legend>
          <Marker player={player} /> {t("spaces_to", { name })}
        </legend>
        {numbersBetween(0, range + extra_range + 1).map((distance) => (
          <Button
            key={distance}
            dim={distance > range + extra_range}
            aria-label={term("answer", "damage_at", { player: name, n: distance })}
            onClick={() => answer({ kind: "damage", player, distance })}
          >
            {distance}
          </Button>
        ))}
      </fieldset>
    );
  };

  return (
    <>
      <Stepper
        label={t("attack_bonus")}
        value={bonus}
        most={limitAt("damage.bonus").most}
        onChange={setBonus}
      />
      {range > 0 ? (
        <>
          <Stepper
            label={t("range_bonus")}
            value={extra_range}
            most={limitAt("damage.extra_range").most}
            onChange={setExtraRange}
          />
          {severalToggle}
          {targets.map(damageOf).map(distances)}
        </>
      ) : (
        <AnswerGrid layout="stack" answers={targets} onAnswer={answer} />
      )}
      <AnswerGrid
        answers={[...(range ? [] : ofKind("throw")), ...ofKind("no_attack")]}
        onAnswer={answer}
      />
      <details>
        <summary>{t("something_else")}</summary>
        {!range && severalToggle}
        <AnswerGrid answers={unusual} onAnswer={answer} />
      </details>
    </>
  );
}
