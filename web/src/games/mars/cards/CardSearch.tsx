import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useOffers } from "../../../table/session/offers";
import { SearchInput } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { normalizeText, prepareSearch } from "../../../ui/search";
import { breachOf, type Card, offersOf, priceOf, titleOf, useMars } from "../model";
import { t } from "../words";
import { TextSwitch } from "./CardFace";
import { CardRow } from "./CardRow";
import { bestMatches, MAX_SHOWN, searchCandidates } from "./matchingCards";
import { findUnlistedCards, type UnlistedProps, UnlistedRows } from "./UnlistedRows";

/** Enough for all corporations, or all preludes. */
const MAX_WITHOUT_QUERY = 100;

interface FinderProps {
  cards: Card[];
  /** Called when a whole printed number is typed. */
  onPick?: (card: Card) => void;
  /** False on a page, where the keyboard would hide the list. */
  focused?: boolean;
  unlisted?: UnlistedProps;
  children: (shown: Card[], query: string, clear: () => void) => ComponentChildren;
}

/** A search field for a card's name or number. `children` renders the matches. */
export function CardFinder({ cards, onPick, focused = true, unlisted, children }: FinderProps) {
  const { state } = useMars();
  const [query, setQuery] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const candidates = useMemo(() => searchCandidates(cards, state), [cards, state]);
  useEffect(() => {
    if (focused) field.current?.focus();
    prepareSearch(candidates);
  }, []);
  const listsAll = !query.trim() && cards.length <= MAX_WITHOUT_QUERY;
  const matches = bestMatches(candidates, query);
  const shown = listsAll ? cards : matches.map(({ card }) => card);
  const isFound = shown.length + findUnlistedCards(state, unlisted?.kinds ?? [], query).length > 0;

  const changeQuery = (text: string) => {
    setQuery(text);
    // A whole printed number can only mean one card.
    const typed = normalizeText(text);
    const card =
      /\d/.test(typed) && cards.find(({ number }) => normalizeText(number ?? "") === typed);
    if (card) onPick?.(card);
  };
  const clear = () => {
    setQuery("");
    field.current?.focus();
  };

  return (
    <>
      <SearchInput
        ref={field}
        autofocus={focused}
        label={t("name_or_number")}
        value={query}
        onText={changeQuery}
      />
      {query.trim() && !isFound && <p role="status">{t("no_match")}</p>}
      {unlisted ? (
        <UnlistedRows {...unlisted} query={query} bestListed={matches[0]}>
          {children(shown, query, clear)}
        </UnlistedRows>
      ) : (
        children(shown, query, clear)
      )}
      <TextSwitch />
      {cards.some((card) => titleOf(card) !== card.name) && <small>{t("own_translations")}</small>}
    </>
  );
}

interface Props {
  title: string;
  /** Includes cards that are played or excluded, since the players may still use one. */
  cards: Card[];
  /** If given, rows show this player's prices and breaches. */
  player?: string;
  /** Shown until something is typed. */
  suggested?: Card[];
  unlisted?: Omit<UnlistedProps, "onClose">;
  onPick: (card: Card) => void;
  onClose: () => void;
}

export function CardSearch({ title, cards, player, suggested, onPick, unlisted, onClose }: Props) {
  const pick = (card: Card) => {
    onClose();
    onPick(card);
  };
  return (
    <Sheet tall title={title} onClose={onClose}>
      <CardFinder cards={cards} onPick={pick} unlisted={unlisted && { ...unlisted, onClose }}>
        {(found, query) => {
          const shown = suggested && !query.trim() ? suggested.slice(0, MAX_SHOWN) : found;
          if (player) return <PricedRows player={player} cards={shown} onPick={pick} />;
          return shown.map((card) => (
            <CardRow
              key={card.id}
              card={card}
              cost={card.cost || undefined}
              onClick={() => pick(card)}
            />
          ));
        }}
      </CardFinder>
    </Sheet>
  );
}

type PricedProps = Pick<Props, "cards" | "onPick"> & { player: string };

function PricedRows({ player, cards, onPick }: PricedProps) {
  const { state } = useMars();
  const ids = cards.map((card) => card.id);
  const offers = offersOf(useOffers(player, { cards: ids, types: ["play_card"] }), "play_card");
  return cards.map((card) => {
    const offer = offers.find((offer) => offer.move.card === card.id);
    return (
      <CardRow
        key={card.id}
        card={card}
        breach={state.phase === "action" ? breachOf(offer) : undefined}
        cost={(offer && priceOf(offer)?.cost) ?? card.cost}
        onClick={() => onPick(card)}
      />
    );
  });
}
