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
  payingWithHeat,
  priceOf,
  standIns,
  type Units,
} from "../model";
import { t } from "../words";

export function HeatSwitch({ offers }: { offers: Offer[] }) {
  if (!offers.some((offer) => priceOf(offer)?.rates.heat)) return null;
  return <Switch label={t("pay_with_heat")} on={payingWithHeat} />;
}

type MarsChoice = NonNullable<MarsMove["choices"]>[number];

/** Choices that name something with a price of its own. */
const PRICED = /^(play_(card|prelude|unknown)|copy_prelude|card_action|standard_project)$/;
/** Choices that may come before a price, and decide it. */
const DECIDING = ["option", "amount", "play_corporation"];

/** The move with another payment in place of the one shown, be that its own or a choice's. */
function repaid(move: MarsMove, shown: Units, payment: Units): MarsMove {
  const choices: MarsChoice[] = move.choices ?? [];
  const holds = (each: object) =>
    "payment" in each && JSON.stringify(each.payment) === JSON.stringify(shown);
  const isPriced = (choice: MarsChoice) => PRICED.test(choice.kind);
  const exact = choices.findIndex((choice) => isPriced(choice) && holds(choice));
  const at = holds(move) ? -1 : exact < 0 ? choices.findLastIndex(isPriced) : exact;
  // Later choices may rest on the old payment, so they are asked again.
  const rest = choices.slice(at + 1);
  const end = rest.findIndex((choice) => !DECIDING.includes(choice.kind));
  const kept = end < 0 ? rest : rest.slice(0, end);
  if (at < 0) return { ...move, choices: kept, payment } as MarsMove;
  const named = { ...choices[at], payment };
  return { ...move, choices: [...choices.slice(0, at), named, ...kept] } as MarsMove;
}

/** The payment as the server suggests it. Change a metal, and money makes up the rest. */
export function Payment({ check, onChange }: ReviewProps) {
  const move = check.move as MarsMove;
  const price = priceOf(check);
  if (!price) return null;
  const { payment, held } = price;
  const isOwn = "payment" in move || move.type === "first_action";

  const pay = (units: Units) => {
    const worth = (each: Currency) => (units[each] ?? 0) * (price.rates[each] ?? 0);
    const due = standIns().reduce((rest, each) => rest - worth(each), price.cost);
    onChange(repaid(move, payment, { ...units, megacredits: Math.max(due, 0) }));
  };

  return (
    <section class="payment" aria-label={t("payment")}>
      <p>
        <MarsIcon of="megacredits" /> <b>{check.explanation?.arithmetic}</b>
      </p>
      {standIns()
        .filter((each) => isOwn && held[each])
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
