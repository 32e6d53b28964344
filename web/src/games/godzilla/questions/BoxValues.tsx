import type { Choice, Schemas } from "../../../api/types";
import type { QuestionProps } from "../../../table/model/gameUi";
import { Button } from "../../../ui/controls";
import { useFormState } from "../../../ui/forms/useFormState";
import { EffectFields } from "../cards/EffectFields";
import { TrackCount } from "../mat/TrackCount";
import { amountsIn, noEffects } from "../model";
import { t } from "../words";
import { AnswerGrid } from "./PiecePicker";

export function Track({ question, onAnswer }: QuestionProps) {
  const textAnswers = question.answers.filter(
    ({ choice }) => typeof (choice as { value: unknown }).value === "string",
  );
  return (
    <>
      <TrackCount onCount={(value) => onAnswer({ ...textAnswers[0]?.choice, value } as Choice)} />
      <AnswerGrid answers={textAnswers} onAnswer={onAnswer} />
    </>
  );
}

export function Barrage({ question, onAnswer }: QuestionProps) {
  const [effects, setEffects] = useFormState(`barrage.${question.facts.card}`, noEffects());
  const unlisted = question.answers.filter(
    ({ choice }) => amountsIn((choice as Schemas["GodzillaBarrageChoice"]).effects).length === 0,
  );
  return (
    <>
      <EffectFields onCard effects={effects} onChange={setEffects} />
      <AnswerGrid layout="stack" answers={unlisted} onAnswer={onAnswer} />
      <Button
        class="primary pinned"
        disabled={amountsIn(effects).length === 0}
        onClick={() => onAnswer({ kind: "barrage", effects })}
      >
        {t("confirm")}
      </Button>
    </>
  );
}
