import { Button } from "../../../../ui/controls";
import { signed } from "../../../../words/fill";
import type { PlayerProps } from "../../expansion";
import { cardName, useMars } from "../../model";
import { t } from "../words";

/** Every player sees these cards, since they lie face up. */
export function WaitingCards({ me }: PlayerProps) {
  const waiting = Object.entries(me.robots);
  if (waiting.length === 0) return null;
  return (
    <ul class="tags" aria-label={t("waiting")}>
      {waiting.map(([card, count]) => (
        <li key={card}>
          {t("on_robots", { card: cardName(card) })} <b>{count}</b>
        </li>
      ))}
    </ul>
  );
}

/** A button for each waiting card, which saves a search. */
export function PlayWaiting({ player, me }: PlayerProps) {
  const { reviewPaid } = useMars();
  return Object.entries(me.robots).map(([card, count]) => (
    <Button key={card} onClick={() => reviewPaid({ type: "play_card", player, card })}>
      {cardName(card)} <b>{signed(-count)}&nbsp;M€</b>
    </Button>
  ));
}
