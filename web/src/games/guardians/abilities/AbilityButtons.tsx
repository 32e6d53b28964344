import { useOffers } from "../../../table/session/offers";
import { Button } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { abilityLabel, textOf } from "../cards/cardText";
import { cardOf, isAllowed, type MoveOf, offersOf, useGuardians } from "../model";
import { t } from "../words";

type Use = MoveOf<"use_ability">;

interface Props {
  anyTime?: boolean;
  /** Outside a combat, the cards that are not shown yet are listed apart, under the board. */
  hiddenCards?: boolean;
}

/** A button for each optional ability that the rules allow now. */
export function AbilityButtons({ anyTime = false, hiddenCards = false }: Props) {
  const { state, enter } = useGuardians();
  const filter = { types: ["use_ability" as const] };
  const offers = offersOf([...useOffers("p1", filter), ...useOffers("p2", filter)], "use_ability");
  const abilityOf = ({ card }: Use) => textOf(card, cardOf(card, state))?.optional;
  const uses = offers
    .filter(isAllowed)
    .map(({ move: { type, player, card } }) => ({ type, player, card }))
    .filter((use) => (abilityOf(use)?.at === "any_time") === anyTime);
  const buttons = (moves: Use[]) =>
    moves.length > 0 && (
      <div class="g-actions">
        {moves.map((move) => (
          <Button key={move.player + move.card} onClick={() => enter(move)}>
            <Marker player={move.player} />
            {abilityLabel(move.card, state)}
          </Button>
        ))}
      </div>
    );
  const fromHand = uses.filter((use) => abilityOf(use)?.from_hand);
  return (
    <>
      {!hiddenCards && buttons(uses.filter((use) => !fromHand.includes(use)))}
      {fromHand.length > 0 && (hiddenCards || anyTime || state.combat) && (
        <details>
          <summary>{t("from_hand")}</summary>
          {buttons(fromHand)}
        </details>
      )}
    </>
  );
}
