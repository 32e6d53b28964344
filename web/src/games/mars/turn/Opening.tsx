import { useState } from "preact/hooks";
import { NumberButtons, range } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { CardFace } from "../cards/CardFace";
import { CardRow } from "../cards/CardRow";
import { CardFinder } from "../cards/CardSearch";
import { expansionsOut } from "../expansion";
import { cardsIn } from "../inPlay";
import { type Card, type Face, printed, titleOf, useMars } from "../model";
import { t } from "../words";

/** Choosing a corporation and saying how many of the ten cards were kept. */
export function Opening({ player, onEntered }: { player: string; onEntered?: () => void }) {
  const { state, enter } = useMars();
  const [chosen, setChosen] = useState<Card | Face | null>(null);
  const taken = Object.values(state.players).flatMap((each) => [
    each.corporation,
    ...Object.keys(each.cards),
  ]);
  // The others are found only by a search, and are then a breach.
  const corporations = cardsIn(state, "corporation").filter(
    (card) =>
      (card.for_beginners || !taken.includes(card.id)) &&
      (state.corporate_era || !card.corporate_era),
  );
  const others = expansionsOut(state).filter((box) => box.dealtAnyway);
  const isUsual = (card: Card) => others.every((box) => box.id !== card.expansion);
  const reveal = (card: Card | Face, cards_bought: number) => {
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
  const pick = (card: Card) => (card.for_beginners ? reveal(card, 0) : setChosen(card));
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
        {(shown, typed) =>
          typed.trim() ? (
            shown.map(row)
          ) : (
            <>
              {corporations.filter(isUsual).map(row)}
              {others.map((box) => (
                <details key={box.id}>
                  <summary>{box.dealtAnyway?.()}</summary>
                  <div class="stack">
                    {corporations.filter((card) => card.expansion === box.id).map(row)}
                  </div>
                </details>
              ))}
            </>
          )
        }
      </CardFinder>
      {chosen && (
        <Sheet title={titleOf(chosen)} onClose={() => setChosen(null)}>
          <CardFace card={chosen} isNamed />
          <NumberButtons
            label={t("cards_bought")}
            counts={range(0, printed.opening_cards)}
            onPick={(n) => reveal(chosen, n)}
          />
        </Sheet>
      )}
    </>
  );
}
