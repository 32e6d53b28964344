import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import { Button, Toggle } from "../../../ui/controls";
import { t } from "../words";

type DistanceChoice = Schemas["GodzillaDistanceChoice"];

/** A move or a throw in one tap, with or without the attack that may follow a move. */
export function Distance({ question, onAnswer }: QuestionProps) {
  const [bends, setBends] = useState(false);
  const [eachSpace, setEachSpace] = useState(false);
  const mayAttack = question.code === "move_before_attack";
  const answer = (choice: DistanceChoice) =>
    onAnswer({ ...choice, straight: !bends, each_space: eachSpace || undefined });
  const row = (noAttack: boolean) => (
    <fieldset class="counts">
      {mayAttack && <legend>{t(noAttack ? "move_only" : "then_attack")}</legend>}
      {question.answers
        .filter(({ choice }) => Boolean((choice as DistanceChoice).no_attack) === noAttack)
        .map(({ label, choice, breaches }) => (
          <Button
            key={label}
            aria-label={label}
            dim={breaches.length > 0}
            onClick={() => answer(choice as DistanceChoice)}
          >
            {(choice as DistanceChoice).spaces}
          </Button>
        ))}
    </fieldset>
  );
  return (
    <>
      <details>
        <summary>{t("check_the_path")}</summary>
        {Boolean(question.facts.straight) && (
          <Toggle label={t("path_bends")} on={bends} onChange={setBends} />
        )}
        <Toggle label={t("each_space")} on={eachSpace} onChange={setEachSpace} />
      </details>
      {row(false)}
      {mayAttack && row(true)}
    </>
  );
}
