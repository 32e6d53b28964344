import { useState } from "preact/hooks";
import { Collapsible, NumberButtons, range } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { CardFace } from "../cards/CardFace";
import { CardRow } from "../cards/CardRow";
import { CardFinder } from "../cards/CardSearch";
import { expansionsOut } from "../expansion";
import { BuyHandButton } from "../hand/BuyHandButton";
import { useHand } from "../hand/useHand";
import { cardsIn } from "../inPlay";
import { type Card, type Face, printed, titleOf, useMars } from "../model";
import { t } from "../words";

/** The player chooses a corporation, and says how many of the ten cards they kept. */
export function CorporationChoice(props: { player: string; onEntered?: () => void }) {
  const { player, onEntered } = props;
  const { state, enter } = useMars();
  const hand = useHand(player);
  const [chosen, setChosen] = useState<Card | Face | null>(null);
  const taken = Object.values(state.players).flatMap((other) => [
    other.corporation,
    ...Object.keys(other.cards),
  ]);
  // A search also finds the other corporations, but choosing one is a breach.
  const corporations = cardsIn(state, "corporation").filter(
    (card) =>
      (card.for_beginners || !taken.includes(card.id)) &&
      (state.corporate_era || !card.corporate_era),
  );
  const extraExpansions = expansionsOut(state).filter((expansion) => expansion.cardsOnlyHeading);
  const isUsual = (card: Card) =>
    extraExpansions.every((expansion) => expansion.id !== card.expansion);
  const enterChoice = (card: Card | Face, cards_bought: number) => {
    setChosen(null);
    onEntered?.();
    if ("id" in card)
      enter({ type: "choose_corporation", player, corporation: card.id, cards_bought });
    else enter({ type: "choose_unknown_corporation", player, face: card, cards_bought });
  };
  const pickUnlisted = async (face: Face) => {
    setChosen(face);
    return true;
  };
  const pick = (card: Card) => (card.for_beginners ? enterChoice(card, 0) : setChosen(card));
  const row = (card: Card) => <CardRow key={card.id} card={card} onClick={() => pick(card)} />;
  return (
    <>
      <h2>{t("which_corporation", { name: state.players[player]?.name })}</h2>
      <CardFinder
        cards={cardsIn(state, "corporation")}
        onPick={pick}
        focused={false}
        unlisted={{ kinds: ["corporation"], onPick: pickUnlisted }}
      >
        {(shown, query) =>
          query.trim() ? (
            shown.map(row)
          ) : (
            <>
              {corporations.filter(isUsual).map(row)}
              {extraExpansions.map((expansion) => (
                <Collapsible key={expansion.id} title={expansion.cardsOnlyHeading?.() ?? ""}>
                  {corporations.filter((card) => card.expansion === expansion.id).map(row)}
                </Collapsible>
              ))}
            </>
          )
        }
      </CardFinder>
      {chosen && (
        <Sheet title={titleOf(chosen)} onClose={() => setChosen(null)}>
          <CardFace card={chosen} isNamed />
          <BuyHandButton
            count={hand.cards.length}
            most={printed.opening_cards}
            onBuy={(n) => enterChoice(chosen, n)}
          />
          <NumberButtons
            label={t("cards_bought")}
            counts={range(0, printed.opening_cards)}
            onPick={(n) => enterChoice(chosen, n)}
          />
        </Sheet>
      )}
    </>
  );
}
