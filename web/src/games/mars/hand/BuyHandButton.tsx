import { Button } from "../../../ui/controls";
import { t } from "./words";

interface Props {
  count: number;
  most: number;
  onBuy: (count: number) => void;
}

/** Buys as many cards as were put in the hand. Hidden if that is more than may be bought. */
export function BuyHandButton({ count, most, onBuy }: Props) {
  if (count === 0 || count > most) return null;
  return (
    <Button primary onClick={() => onBuy(count)}>
      {t("buy_entered", { count })}
    </Button>
  );
}
