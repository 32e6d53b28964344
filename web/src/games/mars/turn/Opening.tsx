import { useState } from "preact/hooks";
import { Counts, range } from "../../../ui/fields";
import { Sheet } from "../../../ui/Sheet";
import { CardRow, CardText, TranslationNote } from "../cards/CardRow";
import { type Card, titleOf, unplayed, useMars } from "../model";
import { m } from "../words";

/** Choosing a corporation and saying how many of the ten cards were kept. */
export function Opening({ player }: { player: string }) {
  const { state, enter } = useMars();
  const [chosen, setChosen] = useState<Card | null>(null);
  const corporations = unplayed(state).filter(
    (card) => card.kind === "corporation" && (state.corporate_era || !card.corporate_era),
  );
  // Prelude's corporations may be dealt without its preludes.
  const isUsual = (card: Card) => state.prelude || card.expansion !== "prelude";
  const reveal = (card: Card, cards_bought: number) => {
    setChosen(null);
    enter({ type: "choose_corporation", player, corporation: card.id, cards_bought });
  };
  const row = (card: Card) => (
    <CardRow
      key={card.id}
      card={card}
      onClick={() => (card.for_beginners ? reveal(card, 0) : setChosen(card))}
    />
  );
  return (
    <>
      <h2>{m("which_corporation", { name: state.players[player]?.name })}</h2>
      {corporations.filter(isUsual).map(row)}
      {!state.prelude && (
        <details>
          <summary>{m("prelude_corporations")}</summary>
          <div class="stack">{corporations.filter((card) => !isUsual(card)).map(row)}</div>
        </details>
      )}
      <TranslationNote />
      {chosen && (
        <Sheet title={titleOf(chosen)} onClose={() => setChosen(null)}>
          <CardText card={chosen} />
          <Counts
            label={m("cards_bought")}
            counts={range(0, 10)}
            onPick={(n) => reveal(chosen, n)}
          />
        </Sheet>
      )}
    </>
  );
}
