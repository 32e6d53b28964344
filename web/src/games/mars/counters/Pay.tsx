import { useState } from "preact/hooks";
import { toggled } from "../../../lists";
import { storedSignal } from "../../../storage";
import { Button, NumberButtons, range } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { capitalised } from "../../../words/fill";
import type { PlayerProps } from "../expansion";
import { Switch } from "../forms/Switch";
import { MarsIcon } from "../icons";
import { useMars } from "../model";
import { t } from "../words";
import { METALS, PAYING_RESOURCES, type PayingResource } from "./Rates";

/** Higher than any printed price. */
const MAX_PRICE = 48;

const choosesAmounts = storedSignal("mars.choose_amounts", false);

/** The first tap picks the resource, and the second the price. */
export function PayButtons({ player, me }: PlayerProps) {
  const [using, setUsing] = useState<PayingResource[] | null>(null);
  return (
    <>
      {(["megacredits", ...METALS] as const).map((resource) => (
        <Button
          key={resource}
          dim={!me.stock[resource]}
          aria-label={t("pay_with", { resource: term("resource", resource) })}
          onClick={() => setUsing(resource === "megacredits" ? [] : [resource])}
        >
          <span>
            <MarsIcon of={resource} />
          </span>
          {t("pay")}
        </Button>
      ))}
      {using && <Prices {...{ player, me, using, setUsing }} />}
    </>
  );
}

function Prices(
  props: PlayerProps & { using: PayingResource[]; setUsing: (to: PayingResource[] | null) => void },
) {
  const { player, me, using, setUsing } = props;
  const { enter } = useMars();
  const usable = PAYING_RESOURCES.filter((resource) => me.rates?.[resource] && me.stock[resource]);
  const used = usable.filter((resource) => using.includes(resource));
  const pay = (price: number) => {
    setUsing(null);
    enter(
      { type: "pay", player, price, using: used },
      { review: choosesAmounts.value && !!used.length },
    );
  };
  return (
    <Sheet tall title={`${t("pay")} · ${me.stock.megacredits} M€`} onClose={() => setUsing(null)}>
      {usable.length > 0 && (
        <fieldset class="segments" aria-label={t("pay_also")}>
          {usable.map((resource) => (
            <Button
              key={resource}
              aria-pressed={using.includes(resource)}
              onClick={() => setUsing(toggled(using, resource))}
            >
              {capitalised(term("resource", resource))} {me.stock[resource]}
              <small>× {me.rates?.[resource]}</small>
            </Button>
          ))}
        </fieldset>
      )}
      <div class="prices">
        <NumberButtons label={t("price")} counts={range(1, MAX_PRICE)} onPick={pay} />
      </div>
      {used.length > 0 && <Switch label={t("choose_amounts")} on={choosesAmounts} />}
    </Sheet>
  );
}
