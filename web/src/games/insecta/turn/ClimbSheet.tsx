import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { limitAt } from "../../../table/model/limits";
import { Button, Collapsible, NumberButtons, Row, range } from "../../../ui/controls";
import { useFormState } from "../../../ui/forms/useFormState";
import { ScrollToTop } from "../../../ui/ScrollToTop";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { ActionFields, describeReward, EffectFields, isBlank, PointFields } from "../board/Reward";
import { type Ladder, type Player, printed, type Reward, type Slot, useInsecta } from "../model";
import { t } from "../words";

export type Choices = NonNullable<Schemas["InsectaClaimMedal"]["choices"]>;

/** A claim up to `step` of the ladder `id`. Steps up to `paid` give no bonus now. */
export interface Climb {
  medal: Slot;
  id: string;
  ladder: Ladder;
  step: number;
  paid: number;
}

interface TypedSteps {
  numbers: Record<number, number | undefined>;
  bonuses: Record<number, Reward | undefined>;
}

interface Props extends Climb {
  me: Player;
  onClaim: (choices: Choices) => void;
  onBack: () => void;
  onClose: () => void;
}

/** Asks for the missing printed values of the steps that a claim reaches. */
export function ClimbSheet(props: Props) {
  const { medal, id, ladder, paid, me, onClaim, onBack, onClose } = props;
  const { box } = useInsecta().state;
  const [typed, setTyped] = useFormState<TypedSteps>(`ladder.${id}`, { numbers: {}, bonuses: {} });
  const [top, setTop] = useState(props.step);
  const [marker, setMarker] = useState<Slot>();
  const [fragmentPoints, setFragmentPoints] = useState<Record<number, number>>({});

  const numberOptions = (step: number) => {
    const below = step > 1 ? numberOn(step - 1) : 0;
    return below === undefined ? [] : range(below + 1, below + printed.most_rise);
  };
  // Ignore a typed number if a change to the step below puts it out of range.
  const numberOn = (step: number): number | undefined =>
    ladder.numbers[step] ?? numberOptions(step).find((number) => number === typed.numbers[step]);
  const bonusOf = (step: number) => ladder.bonuses[step] ?? typed.bonuses[step];
  const isNew = (step: number) => step > paid && !ladder.bonuses[step];
  const isComplete = (step: number) =>
    numberOn(step) !== undefined && (step <= paid || bonusOf(step));
  const steps = range(1, top);
  const [open, setOpen] = useState(() => steps.find((step) => !isComplete(step)) ?? top);
  const incomplete = steps.find((step) => step !== open && !isComplete(step));

  const covered = me.medals[medal] ? [] : printed.slots.filter((slot) => !me.powers[slot]);
  const fragmentsOn = (step: number) => (step > paid && bonusOf(step)?.fragments) || 0;
  const gained = steps.reduce((sum, step) => sum + fragmentsOn(step), 0);
  const count = me.fragments + gained;
  const asksPoints = gained > 0 && !box.fragments[count];

  const claim = () => {
    const value = (subject: string, given?: number | string): Choices =>
      given === undefined ? [] : [{ kind: "value", subject, value: given }];
    const key = `box.ladders.${id}`;
    const unnumbered = steps.filter((step) => ladder.numbers[step] == null);
    onClaim([
      ...unnumbered.flatMap((step) => value(`${key}.numbers.${step}`, numberOn(step))),
      ...value("achieved", numberOn(top)),
      ...value("marker", marker),
      ...steps.filter(isNew).map((step) => ({
        ...bonusOf(step),
        kind: "grant" as const,
        subject: `${key}.bonuses.${step}`,
      })),
      ...value(`box.fragments.${count}`, asksPoints ? fragmentPoints[count] : undefined),
    ]);
  };
  const climbTo = (step: number) => {
    setTop(step);
    setOpen(step);
  };
  const fields = (step: number) => (
    <div class="stack insecta-step">
      {ladder.numbers[step] == null && (
        <NumberButtons
          class="insecta-picks"
          label={t("its_number")}
          counts={numberOptions(step)}
          picked={numberOn(step)}
          onPick={(number) => setTyped({ ...typed, numbers: { ...typed.numbers, [step]: number } })}
        />
      )}
      {isNew(step) && (
        <BonusFields
          bonus={bonusOf(step)}
          onChange={(bonus) => setTyped({ ...typed, bonuses: { ...typed.bonuses, [step]: bonus } })}
        />
      )}
      {step === top && step > 1 && (
        <Button dim onClick={() => climbTo(top - 1)}>
          {t("not_this_step")}
        </Button>
      )}
    </div>
  );

  const isReady = steps.every(isComplete);
  const hasNext = incomplete || top !== (ladder.size ?? printed.most_steps);
  return (
    <Sheet tall title={term("medal", medal)} onBack={onBack} onClose={onClose}>
      <ScrollToTop trigger={open} />
      <small>{t("climb_note")}</small>
      {steps.map((step) => (
        <section key={step} class="stack">
          <Row
            dim={step <= paid}
            note={step > paid && describeReward(bonusOf(step))}
            end={<b class="insecta-number">{numberOn(step) ?? "?"}</b>}
            onClick={() => setOpen(step)}
          >
            {t("step_n", { step })}
          </Row>
          {step === open && fields(step)}
        </section>
      ))}
      {asksPoints && (
        <NumberButtons
          class="insecta-picks"
          label={t("fragments_worth", { count })}
          counts={range(1, limitAt("state.box.fragments.*").most)}
          picked={fragmentPoints[count]}
          onPick={(points) => setFragmentPoints({ [count]: points })}
        />
      )}
      {covered.length > 1 && (
        <fieldset class="segments insecta-one-row">
          <legend>{t("marker_to_lift")}</legend>
          {covered.map((slot) => (
            <Button key={slot} aria-pressed={slot === marker} onClick={() => setMarker(slot)}>
              {term("answer", `marker_${slot}`)}
            </Button>
          ))}
        </fieldset>
      )}
      <div class="columns pinned">
        <Button
          disabled={!isComplete(open) || !hasNext}
          onClick={() => (incomplete ? setOpen(incomplete) : climbTo(top + 1))}
        >
          {t("next_step")}
        </Button>
        <Button primary disabled={!isReady} onClick={claim}>
          {t("claim_at", { number: numberOn(top) ?? "?" })}
        </Button>
      </div>
    </Sheet>
  );
}

/** A blank bonus counts as not entered. An empty bonus needs the "gives nothing" button. */
function BonusFields({ bonus, onChange }: { bonus?: Reward; onChange: (bonus?: Reward) => void }) {
  const change = (edited: Reward) => onChange(isBlank(edited) ? undefined : edited);
  const fields = { reward: bonus ?? {}, onChange: change };
  return (
    <>
      <PointFields {...fields} />
      <Collapsible title={t("other_gains")}>
        <ActionFields {...fields} onNothing={() => onChange({})} />
        <EffectFields {...fields} />
      </Collapsible>
    </>
  );
}
