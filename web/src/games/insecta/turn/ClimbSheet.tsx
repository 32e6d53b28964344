import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { limitAt } from "../../../table/model/limits";
import { NumberButtons, Row, range } from "../../../ui/controls";
import { useFormState } from "../../../ui/forms/useFormState";
import { ScrollToTop } from "../../../ui/ScrollToTop";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { ActionFields, describeGrant, EffectFields, isBlank, PointFields } from "../board/Grant";
import { type Grant, type Ladder, type Player, printed, type Slot, useInsecta } from "../model";
import { t } from "../words";

export type Choices = NonNullable<Schemas["InsectaClaimMedal"]["choices"]>;

/** A claim that reaches `step` of the ladder `id`, whose steps up to `paid` pay nothing now. */
export interface Climb {
  medal: Slot;
  id: string;
  ladder: Ladder;
  step: number;
  paid: number;
}

interface Typed {
  numbers: Record<number, number | undefined>;
  bonuses: Record<number, Grant | undefined>;
}

interface Props extends Climb {
  me: Player;
  onClaim: (choices: Choices) => void;
  onBack: () => void;
  onClose: () => void;
}

/** All that a claim needs to be told, for the steps that it reaches and no others. */
export function ClimbSheet({ medal, id, ladder, step, paid, me, onClaim, onBack, onClose }: Props) {
  const { box } = useInsecta().state;
  const [typed, setTyped] = useFormState<Typed>(`ladder.${id}`, { numbers: {}, bonuses: {} });
  const [top, setTop] = useState(step);
  const [marker, setMarker] = useState<Slot>();
  const [worths, setWorths] = useState<Record<number, number>>({});

  const offered = (at: number) => {
    const below = at > 1 ? numberOn(at - 1) : 0;
    return below === undefined ? [] : range(below + 1, below + printed.most_rise);
  };
  // A typed number lapses if the one below it is changed to pass it.
  const numberOn = (at: number): number | undefined =>
    ladder.numbers[at] ?? offered(at).find((each) => each === typed.numbers[at]);
  const bonusOf = (at: number) => ladder.bonuses[at] ?? typed.bonuses[at];
  const isNew = (at: number) => at > paid && !ladder.bonuses[at];
  const isWhole = (at: number) => numberOn(at) !== undefined && (at <= paid || bonusOf(at));
  const steps = range(1, top);
  const [open, setOpen] = useState(() => steps.find((at) => !isWhole(at)) ?? top);
  const lacking = steps.find((at) => at !== open && !isWhole(at));

  const covered = me.medals[medal] ? [] : printed.slots.filter((slot) => !me.powers[slot]);
  const found = steps.reduce((sum, at) => sum + ((at > paid && bonusOf(at)?.fragments) || 0), 0);
  const count = me.fragments + found;
  const asksWorth = found > 0 && !box.fragments[count];

  const claim = () => {
    const value = (subject: string, given?: number | string): Choices =>
      given === undefined ? [] : [{ kind: "value", subject, value: given }];
    const key = `box.ladders.${id}`;
    const unnumbered = steps.filter((at) => ladder.numbers[at] == null);
    onClaim([
      ...unnumbered.flatMap((at) => value(`${key}.numbers.${at}`, numberOn(at))),
      ...value("achieved", numberOn(top)),
      ...value("marker", marker),
      ...steps
        .filter(isNew)
        .map((at) => ({ ...bonusOf(at), kind: "grant" as const, subject: `${key}.bonuses.${at}` })),
      ...value(`box.fragments.${count}`, asksWorth ? worths[count] : undefined),
    ]);
  };
  const climbTo = (at: number) => {
    setTop(at);
    setOpen(at);
  };
  const fields = (at: number) => (
    <div class="stack insecta-step">
      {ladder.numbers[at] == null && (
        <NumberButtons
          class="insecta-picks"
          label={t("its_number")}
          counts={offered(at)}
          picked={numberOn(at)}
          onPick={(number) => setTyped({ ...typed, numbers: { ...typed.numbers, [at]: number } })}
        />
      )}
      {isNew(at) && (
        <BonusFields
          bonus={bonusOf(at)}
          onChange={(bonus) => setTyped({ ...typed, bonuses: { ...typed.bonuses, [at]: bonus } })}
        />
      )}
      {at === top && at > 1 && (
        <button type="button" class="dim" onClick={() => climbTo(top - 1)}>
          {t("not_this_step")}
        </button>
      )}
    </div>
  );

  const isReady = steps.every(isWhole);
  return (
    <Sheet tall title={term("medal", medal)} onBack={onBack} onClose={onClose}>
      <ScrollToTop trigger={open} />
      <small>{t("climb_note")}</small>
      {steps.map((at) => (
        <section key={at} class="stack">
          <Row
            dim={at <= paid}
            note={at > paid && describeGrant(bonusOf(at))}
            end={<b class="insecta-number">{numberOn(at) ?? "?"}</b>}
            onClick={() => setOpen(at)}
          >
            {t("step_n", { step: at })}
          </Row>
          {at === open && fields(at)}
        </section>
      ))}
      {asksWorth && (
        <NumberButtons
          class="insecta-picks"
          label={t("fragments_worth", { count })}
          counts={range(1, limitAt("state.box.fragments.*").most)}
          picked={worths[count]}
          onPick={(worth) => setWorths({ [count]: worth })}
        />
      )}
      {covered.length > 1 && (
        <fieldset class="segments insecta-abreast">
          <legend>{t("marker_to_lift")}</legend>
          {covered.map((slot) => (
            <button
              type="button"
              key={slot}
              aria-pressed={slot === marker}
              onClick={() => setMarker(slot)}
            >
              {term("answer", `marker_${slot}`)}
            </button>
          ))}
        </fieldset>
      )}
      <div class="columns pinned">
        <button
          type="button"
          disabled={!isWhole(open) || (!lacking && top === (ladder.size ?? printed.most_steps))}
          onClick={() => (lacking ? setOpen(lacking) : climbTo(top + 1))}
        >
          {t("next_step")}
        </button>
        <button type="button" class="primary" disabled={!isReady} onClick={claim}>
          {t("claim_at", { number: numberOn(top) ?? "?" })}
        </button>
      </div>
    </Sheet>
  );
}

/** A bonus left blank is not entered. One that gives nothing has to be said so. */
function BonusFields({ bonus, onChange }: { bonus?: Grant; onChange: (bonus?: Grant) => void }) {
  const grant = bonus ?? {};
  const fields = { grant, onChange: (now: Grant) => onChange(isBlank(now) ? undefined : now) };
  return (
    <>
      <PointFields {...fields} />
      <details>
        <summary>{t("other_gains")}</summary>
        <div class="stack">
          <ActionFields {...fields} onNothing={() => onChange({})} />
          <EffectFields {...fields} />
        </div>
      </details>
    </>
  );
}
