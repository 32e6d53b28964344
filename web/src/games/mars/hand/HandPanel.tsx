import { useState } from "preact/hooks";
import { toggled } from "../../../lists";
import { Button } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { SheetButton } from "../../../ui/SheetButton";
import { canCheckPrices } from "../cards/canCheckPrices";
import type { PlayerProps } from "../expansion";
import { type Card, titleOf, useMars } from "../model";
import { CardLookup } from "./CardLookup";
import { CardSheet } from "./CardSheet";
import { isChoosingCorporation, listObstacles, MAX_CARDS, useCardOffers } from "./cardOffers";
import { HandPicker } from "./HandPicker";
import { PricedCardRow } from "./PricedCardRow";
import { TickedTotal } from "./TickedTotal";
import { type Hand, useHand, useRemovalUpdates } from "./useHand";
import { t } from "./words";
import "./hand.css";

/** The player's hand, and a button to look up cards. It is shown in every phase. */
export function HandPanel({ player, me }: PlayerProps) {
  const hand = useHand(player);
  const [isRevealed, setRevealed] = useState(false);
  const isShown = hand.isOwn || isRevealed;
  const hasCards = hand.cards.length > 0;
  useRemovalUpdates();
  return (
    <section class="stack hand" aria-label={t("private_hand")}>
      {isShown && hasCards && <HandCards {...{ player, me, hand }} />}
      <div class="columns pickers">
        {!hand.isOwn && hasCards && (
          <Button onClick={() => setRevealed(!isRevealed)}>
            {t(isRevealed ? "hide_hand" : "show_hand")}
          </Button>
        )}
        <SheetButton label={t("look_up")}>
          {(close) => <CardLookup player={player} showsHand={isShown} onClose={close} />}
        </SheetButton>
      </div>
    </section>
  );
}

function HandCards({ player, me, hand }: PlayerProps & { hand: Hand }) {
  const { session, state, enterPaid, hasChoiceOfPayment } = useMars();
  const [allTicked, setTicked] = useState<string[]>([]);
  const [opened, setOpened] = useState<Card | null>(null);
  const ids = hand.cards.map(({ id }) => id);
  const ticked = allTicked.filter((id) => ids.includes(id));
  const offers = useCardOffers(player, ids);
  const hasPrices = !isChoosingCorporation(state, player);
  const isBlocked = ({ id }: Card) => Number(listObstacles(offers.get(id)).length > 0);
  const priceNote = canCheckPrices(session) ? "tick_note" : "prices_unchecked";

  const pick = (card: Card) => {
    if (state.phase !== "action" && !me.extra_actions) return setOpened(card);
    const offer = offers.get(card.id);
    const review = !offer || hasChoiceOfPayment(offer) || "unless_asked";
    enterPaid({ type: "play_card", player, card: card.id }, { review });
  };

  return (
    <>
      <small>{t(hasPrices ? priceNote : "private_hand")}</small>
      <DiscardPrompt hand={hand} />
      {hand.cards
        .toSorted((a, b) => isBlocked(a) - isBlocked(b))
        .map((card) => (
          <div class="inline hand-row" key={card.id}>
            {hasPrices && (
              <label class="toggle">
                <input
                  type="checkbox"
                  aria-label={t("tick", { card: titleOf(card) })}
                  checked={ticked.includes(card.id)}
                  onChange={() => setTicked(toggled(ticked, card.id).slice(-MAX_CARDS))}
                />
              </label>
            )}
            <PricedCardRow card={card} offer={offers.get(card.id)} onClick={() => pick(card)} />
          </div>
        ))}
      {ticked.length > 0 && (
        <TickedTotal player={player} cards={ticked} onClear={() => setTicked([])} />
      )}
      {hasPrices && <CountHint {...{ player, me, hand }} />}
      {opened && <CardSheet card={opened} onClose={() => setOpened(null)} />}
    </>
  );
}

/** Not shown during research, when the hand has cards that are not bought yet. */
function CountHint({ me, hand }: PlayerProps & { hand: Hand }) {
  const { state } = useMars();
  const entered = hand.cards.length;
  if (entered === me.hand || (state.phase === "research" && !me.researched)) return null;
  return <small>{t("count_differs", { entered, count: me.hand })}</small>;
}

function DiscardPrompt({ hand }: { hand: Hand }) {
  if (!hand.unnamedDiscard) return null;
  const { id, revision, count, cards } = hand.unnamedDiscard;
  const title = t("which_left", { count });
  return (
    <SheetButton key={id} class="banner" label={title}>
      {(close) => (
        <Sheet title={title} onClose={close}>
          <HandPicker
            cards={hand.cards.filter((card) => cards.includes(card.id))}
            label={(picked) => (picked ? t("take_out_picked", { count: picked }) : t("none_left"))}
            least={0}
            onPick={(picked) => hand.addRemoval({ id, revision, cards: picked })}
          />
        </Sheet>
      )}
    </SheetButton>
  );
}
