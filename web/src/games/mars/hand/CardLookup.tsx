import { useState } from "preact/hooks";
import { IconButton } from "../../../ui/Icon";
import { Sheet } from "../../../ui/Sheet";
import { CardFinder } from "../cards/CardSearch";
import { cardsIn } from "../inPlay";
import { type Card, printed, titleOf, useMars } from "../model";
import { CardSheet } from "./CardSheet";
import { useCardOffers } from "./cardOffers";
import { PricedCardRow } from "./PricedCardRow";
import { useHand } from "./useHand";
import { t } from "./words";

interface Props {
  player: string;
  /** If false, the sheet reveals only the cards that are added while it is open. */
  showsHand: boolean;
  onClose: () => void;
}

/** Finds any card, and puts project cards in the hand. It stays open for the next card. */
export function CardLookup({ player, showsHand, onClose }: Props) {
  const { state } = useMars();
  const hand = useHand(player);
  const [added, setAdded] = useState<Card[]>([]);
  const [opened, setOpened] = useState<Card | null>(null);
  const visible = hand.cards.filter((card) => showsHand || added.includes(card)).reverse();
  return (
    <Sheet tall title={t("look_up")} onClose={onClose}>
      <CardFinder cards={cardsIn(state)}>
        {(found, query, clear) => (
          <>
            {!query.trim() && (
              <small role="status">
                {visible.length > 0 ? t("in_hand", { count: visible.length }) : t("hand_note")}
              </small>
            )}
            <Rows
              player={player}
              cards={query.trim() ? found : visible}
              inHand={visible}
              onOpen={setOpened}
              onAdd={(card) => {
                hand.add(card.id);
                setAdded([...added, card]);
                clear();
              }}
              onRemove={(card) => hand.forget([card.id])}
            />
          </>
        )}
      </CardFinder>
      {opened && <CardSheet card={opened} onClose={() => setOpened(null)} />}
    </Sheet>
  );
}

type RowsProps = Record<"onOpen" | "onAdd" | "onRemove", (card: Card) => void> & {
  player: string;
  cards: Card[];
  inHand: Card[];
};

function Rows({ player, cards, inHand, onOpen, onAdd, onRemove }: RowsProps) {
  const { state } = useMars();
  const projects = cards.filter((card) => printed.project_kinds.some((kind) => kind === card.kind));
  const projectIds = projects.map(({ id }) => id);
  const offers = useCardOffers(player, projectIds);
  const isPlayed = ({ id }: Card) => Object.values(state.players).some((it) => id in it.cards);
  return cards.map((card) => (
    <div class="inline hand-row" key={`${card.id} ${inHand.includes(card)}`}>
      <PricedCardRow card={card} offer={offers.get(card.id)} onClick={() => onOpen(card)} />
      {inHand.includes(card) ? (
        <IconButton
          icon="close"
          label={t("take_out", { card: titleOf(card) })}
          onClick={() => onRemove(card)}
        />
      ) : (
        projects.includes(card) && (
          <IconButton
            icon="plus"
            label={t("put_in", { card: titleOf(card) })}
            disabled={isPlayed(card)}
            onClick={() => onAdd(card)}
          />
        )
      )}
    </div>
  ));
}
