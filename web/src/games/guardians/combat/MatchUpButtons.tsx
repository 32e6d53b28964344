import { useState } from "preact/hooks";
import { useOffers } from "../../../table/session/offers";
import { Button } from "../../../ui/controls";
import { PlayCardPicker } from "../cards/PlayCardPicker";
import { type Combat, isAllowed, offersOf, type Seat, useGuardians } from "../model";
import { t } from "../words";

interface Props {
  combat: Combat;
  bout: NonNullable<Combat["bout"]>;
  player: Seat;
}

/** The two most common ways to change a match-up, under one side's total. */
export function MatchUpButtons({ combat, bout, player }: Props) {
  const { session, enter } = useGuardians();
  const [isPicking, setPicking] = useState(false);
  const offers = offersOf(useOffers(player, { types: ["channel"] }), "channel");
  const fighter = bout.fighters.findLast((id) => combat.fighters[id]?.player === player);
  const label = (what: string) => `${what}: ${session.nameOf(player)}`;
  return (
    <div class="g-side-buttons">
      {fighter && (
        <Button
          aria-label={label(t("channel_short"))}
          dim={offers.some((offer) => offer.move.fighter === fighter && !isAllowed(offer))}
          onClick={() => enter({ type: "channel", player, fighter })}
        >
          {t("channel_short")}
        </Button>
      )}
      <Button aria-label={label(t("spell_short"))} onClick={() => setPicking(true)}>
        {t("spell_short")}
      </Button>
      {isPicking && <PlayCardPicker player={player} onClose={() => setPicking(false)} />}
    </div>
  );
}
