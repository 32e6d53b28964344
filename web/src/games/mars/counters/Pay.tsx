import { useState } from "preact/hooks";
import { storedSignal } from "../../../storage";
import { NumberButtons, range } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { capitalised } from "../../../words/fill";
import type { PlayerProps } from "../expansion";
import { toggled } from "../forms/fields";
import { Switch } from "../forms/Switch";
import { MarsIcon } from "../icons";
import { useMars } from "../model";
import { t } from "../words";
import { GOODS, type Goods, METALS } from "./Rates";

/** Above any printed price. */
const DEAREST = 48;

const choosing = storedSignal("mars.choose_amounts", false);

/** The first tap says what pays, and the second the price. */
export function PayButtons({ player, me }: PlayerProps) {
  const [using, setUsing] = useState<Goods[] | null>(null);
  return (
    <>
      {(["megacredits", ...METALS] as const).map((each) => (
        <button
          type="button"
          key={each}
          class={me.stock[each] ? undefined : "dim"}
          aria-label={t("pay_with", { resource: term("resource", each) })}
          onClick={() => setUsing(each === "megacredits" ? [] : [each])}
        >
          <span>
            <MarsIcon of={each} />
          </span>
          {t("pay")}
        </button>
      ))}
      {using && <Prices {...{ player, me, using, setUsing }} />}
    </>
  );
}

function Prices(props: PlayerProps & { using: Goods[]; setUsing: (to: Goods[] | null) => void }) {
  const { player, me, using, setUsing } = props;
  const { enter } = useMars();
  const usable = GOODS.filter((each) => me.rates?.[each] && me.stock[each]);
  const used = usable.filter((each) => using.includes(each));
  const pay = (price: number) => {
    setUsing(null);
    enter({ type: "pay", player, price, using: used }, { review: choosing.value && !!used.length });
  };
  return (
    <Sheet tall title={`${t("pay")} · ${me.stock.megacredits} M€`} onClose={() => setUsing(null)}>
      {usable.length > 0 && (
        <fieldset class="segments" aria-label={t("pay_also")}>
          {usable.map((each) => (
            <button
              type="button"
              key={each}
              aria-pressed={using.includes(each)}
              onClick={() => setUsing(toggled(using, each))}
            >
              {capitalised(term("resource", each))} {me.stock[each]}
              <small>× {me.rates?.[each]}</small>
            </button>
          ))}
        </fieldset>
      )}
      <div class="prices">
        <NumberButtons label={t("price")} counts={range(1, DEAREST)} onPick={pay} />
      </div>
      {used.length > 0 && <Switch label={t("choose_amounts")} on={choosing} />}
    </Sheet>
  );
}
