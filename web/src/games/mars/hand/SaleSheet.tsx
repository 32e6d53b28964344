import { useState } from "preact/hooks";
import { newId } from "../../../api/client";
import { Button, NumberButtons, range } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import type { PlayerProps } from "../expansion";
import { useMars } from "../model";
import { HandPicker } from "./HandPicker";
import { useHand } from "./useHand";
import { t } from "./words";

/** Sells a number of cards, or the ones that the player picks from the hand. */
export function SaleSheet({ player, me, onClose }: PlayerProps & { onClose: () => void }) {
  const { enter } = useMars();
  const hand = useHand(player);
  const [isShown, setShown] = useState(hand.isOwn);
  const sell = (count: number, id?: string) => {
    onClose();
    enter({ type: "sell_patents", player, count }, { id });
  };
  const sellCards = (cards: string[]) => {
    const id = newId();
    hand.addRemoval({ id, cards });
    sell(cards.length, id);
  };
  return (
    <Sheet title={t("sell_patents")} onClose={onClose}>
      <NumberButtons
        label={t("cards_sold")}
        counts={range(1, Math.min(Math.max(me.hand, 5), 60))}
        onPick={sell}
      />
      {hand.cards.length > 0 &&
        (isShown ? (
          <>
            <h2>{t("or_from_hand")}</h2>
            <HandPicker
              cards={hand.cards}
              label={(count) => t("sell_picked", { count })}
              least={1}
              onPick={sellCards}
            />
          </>
        ) : (
          <Button onClick={() => setShown(true)}>{t("show_hand")}</Button>
        ))}
    </Sheet>
  );
}
