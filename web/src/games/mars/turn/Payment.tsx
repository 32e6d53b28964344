import type { Offer } from "../../../api/types";
import type { ReviewProps } from "../../../table/model/gameUi";
import { Stepper } from "../../../ui/controls";
import { term } from "../../../words";
import { capitalised } from "../../../words/fill";
import { Switch } from "../forms/Switch";
import { MarsIcon } from "../icons";
import {
  type Currency,
  type MarsMove,
  otherCurrencies,
  payingWithHeat,
  priceOf,
  type Units,
} from "../model";
import { t } from "../words";

export function HeatSwitch({ offers }: { offers: Offer[] }) {
  if (!offers.some((offer) => priceOf(offer)?.rates.heat)) return null;
  return <Switch label={t("pay_with_heat")} on={payingWithHeat} />;
}

type MarsChoice = NonNullable<MarsMove["choices"]>[number];

/** Choices that have their own price. */
const PRICED = /^(play_(card|prelude|unknown)|copy_prelude|card_action|standard_project)$/;
/** Choices that may come before a price, and decide it. */
const DECIDING = ["option", "amount", "play_corporation"];

/** Replaces the shown payment, which belongs to the move or to one of its choices. */
function withPayment(move: MarsMove, shown: Units, payment: Units): MarsMove {
  const choices: MarsChoice[] = move.choices ?? [];
  const hasShownPayment = (target: object) =>
    "payment" in target && JSON.stringify(target.payment) === JSON.stringify(shown);
  const isPriced = (choice: MarsChoice) => PRICED.test(choice.kind);
  const exact = choices.findIndex((choice) => isPriced(choice) && hasShownPayment(choice));
  const index = hasShownPayment(move) ? -1 : exact < 0 ? choices.findLastIndex(isPriced) : exact;
  // Later choices may depend on the old payment, so they are asked again.
  const rest = choices.slice(index + 1);
  const end = rest.findIndex((choice) => !DECIDING.includes(choice.kind));
  const retained = end < 0 ? rest : rest.slice(0, end);
  if (index < 0) return { ...move, choices: retained, payment } as MarsMove;
  const updated = { ...choices[index], payment };
  return { ...move, choices: [...choices.slice(0, index), updated, ...retained] } as MarsMove;
}

/** The suggested payment. If the player changes a resource, M€ make up the rest. */
export function Payment({ check, onChange }: ReviewProps) {
  const move = check.move as MarsMove;
  const price = priceOf(check);
  if (!price) return null;
  const { payment, held } = price;
  const isOwn = "payment" in move || move.type === "first_action";

  const pay = (units: Units) => {
    const worth = (unit: Currency) => (units[unit] ?? 0) * (price.rates[unit] ?? 0);
    const due = otherCurrencies().reduce((rest, unit) => rest - worth(unit), price.cost);
    onChange(withPayment(move, payment, { ...units, megacredits: Math.max(due, 0) }));
  };

  return (
    <section class="panel payment" aria-label={t("payment")}>
      <p>
        <MarsIcon of="megacredits" /> <b>{check.explanation?.arithmetic}</b>
      </p>
      {otherCurrencies()
        .filter((unit) => isOwn && held[unit])
        .map((resource) => (
          <Stepper
            key={resource}
            label={term("resource", resource)}
            value={payment[resource] ?? 0}
            most={Math.min(
              held[resource] ?? 0,
              Math.ceil(price.cost / (price.rates[resource] ?? 1)),
            )}
            onChange={(amount) => pay({ ...payment, [resource]: amount })}
          >
            <span>
              <MarsIcon of={resource} /> {capitalised(term("resource", resource))}{" "}
              <small>{t("held", { amount: held[resource] })}</small>
            </span>
          </Stepper>
        ))}
    </section>
  );
}
