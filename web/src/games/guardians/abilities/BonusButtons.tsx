import { Button, range } from "../../../ui/controls";
import { signed } from "../../../words/fill";
import { t } from "../words";

/** A bonus or a minus to enter by hand. The large ones are rare, so they start folded. */
export function BonusButtons({ onPick }: { onPick: (bonus: number) => void }) {
  const buttons = (sizes: number[]) => (
    <div class="g-bonuses">
      {[...sizes, ...sizes.map((size) => -size)].map((bonus) => (
        <Button key={bonus} onClick={() => onPick(bonus)}>
          {signed(bonus)}
        </Button>
      ))}
    </div>
  );
  return (
    <>
      {buttons(range(1, 6))}
      <details>
        <summary>{t("larger_numbers")}</summary>
        {buttons(range(7, 30))}
      </details>
    </>
  );
}
