import { createContext, type RenderableProps } from "preact";
import { useContext } from "preact/hooks";
import { Button } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { abilityLabel, textOf } from "../cards/cardText";
import { useChosenDeck } from "../decks/savedDecks";
import { cardOf, isAllowed, type OwnedCard, SEATS, useBothOffers, useGuardians } from "../model";
import { t } from "../words";

interface Ability extends OwnedCard {
  isAnyTime: boolean;
  isHidden: boolean;
}

const AllowedAbilities = createContext<Ability[]>([]);

/** Loads the optional abilities that the rules allow now, once for all the buttons inside. */
export function AbilityOffers({ children }: RenderableProps<object>) {
  const { state } = useGuardians();
  const offers = useBothOffers("use_ability");
  const abilities = offers.filter(isAllowed).map(({ move: { player, card } }) => {
    const { at, from_hand = false } = textOf(card, cardOf(card, state))?.optional ?? {};
    return { player, card, isAnyTime: at === "any_time", isHidden: from_hand };
  });
  return <AllowedAbilities.Provider value={abilities}>{children}</AllowedAbilities.Provider>;
}

/** The abilities of cards in play: those of this moment, or those that work at any time. */
export function AbilityButtons({ anyTime = false }: { anyTime?: boolean }) {
  const abilities = useContext(AllowedAbilities);
  return <Buttons abilities={abilities.filter((it) => !it.isHidden && it.isAnyTime === anyTime)} />;
}

/** Abilities of cards in a hand. If this player's deck is known, cards outside it are left out. */
export function HiddenAbilityButtons() {
  const { session } = useGuardians();
  const seat = SEATS.find((id) => id === session.seat.value);
  const [deck] = useChosenDeck(seat);
  const mayBeHeld = ({ player, card }: Ability) =>
    player !== seat || !deck || deck.cards.includes(card);
  const abilities = useContext(AllowedAbilities).filter((it) => it.isHidden && mayBeHeld(it));
  if (abilities.length === 0) return null;
  return (
    <details>
      <summary>{t("from_hand")}</summary>
      <Buttons abilities={abilities} />
    </details>
  );
}

function Buttons({ abilities }: { abilities: Ability[] }) {
  const { session, state, enter } = useGuardians();
  if (abilities.length === 0) return null;
  return (
    <div class="g-actions g-abilities">
      {abilities.map(({ player, card }) => (
        <Button key={player + card} onClick={() => enter({ type: "use_ability", player, card })}>
          <Marker player={player} />
          {abilityLabel(card, state)}
          <span class="visually-hidden">: {session.nameOf(player)}</span>
        </Button>
      ))}
    </div>
  );
}
