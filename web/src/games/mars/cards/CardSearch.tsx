import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useOffers } from "../../../table/session/offers";
import { Sheet } from "../../../ui/Sheet";
import { normalizeText, search } from "../../../ui/search";
import { term } from "../../../words";
import { type Card, offersOf, priceOf, titleOf, useMars, whyNot } from "../model";
import { t } from "../words";
import { WordsSwitch } from "./CardFace";
import { CardRow } from "./CardRow";
import { boxedMatches, type Unlisted, UnlistedRows } from "./Unlisted";

/** With every box, three letters still match fewer cards than this. */
const MOST_SHOWN = 16;
/** Every corporation, or every prelude. */
const FEW_ENOUGH_TO_LIST = 100;

/** The id has the usual spelling of a misprinted name. Kana match in every language. */
function searchable(card: Card) {
  const { id, name, japanese_name, japanese_reading, number } = card;
  const kana = [japanese_name, japanese_reading ?? japanese_name];
  const translated = [titleOf(card), term("card_name_reading", id)];
  return { names: [...new Set([name, id, ...kana, ...translated])], number };
}

interface FinderProps {
  cards: Card[];
  onPick: (card: Card) => void;
  /** On a page, a keyboard that nobody asked for would hide the list. */
  focused?: boolean;
  unlisted?: Unlisted;
  children: (shown: Card[], typed: string) => ComponentChildren;
}

/** A field for a name or a number, above whatever is made of the matches. */
export function CardFinder({ cards, onPick, focused = true, unlisted, children }: FinderProps) {
  const { state } = useMars();
  const [typed, setTyped] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (focused) field.current?.focus();
  }, []);
  const listsAll = !typed.trim() && cards.length <= FEW_ENOUGH_TO_LIST;
  // Among equal matches, a card that is on the table already is the least likely.
  const played = new Set(Object.values(state.players).flatMap((each) => Object.keys(each.cards)));
  const likely = cards.toSorted((a, b) => Number(played.has(a.id)) - Number(played.has(b.id)));
  const shown = listsAll ? cards : search(likely, typed, searchable).slice(0, MOST_SHOWN);
  const isFound = shown.length + boxedMatches(state, unlisted?.kinds ?? [], typed).length > 0;

  const type = (text: string) => {
    setTyped(text);
    // A whole printed number can only mean one card.
    const card = cards.find(
      (each) => each.number && normalizeText(each.number) === normalizeText(text),
    );
    if (card) onPick(card);
  };

  return (
    <>
      <input
        ref={field}
        type="search"
        autofocus={focused}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-label={t("name_or_number")}
        placeholder={t("name_or_number")}
        value={typed}
        onInput={(event) => type(event.currentTarget.value)}
      />
      {typed.trim() && !isFound && <p role="status">{t("no_match")}</p>}
      {children(shown, typed)}
      {unlisted && <UnlistedRows {...unlisted} typed={typed} />}
      <WordsSwitch />
      {cards.some((card) => titleOf(card) !== card.name) && <small>{t("own_translations")}</small>}
    </>
  );
}

interface Props {
  title: string;
  /** Those that are played or left out belong here too: the table may hold one. */
  cards: Card[];
  /** Whose prices and breaches to show. */
  player?: string;
  unlisted?: Omit<Unlisted, "onClose">;
  onPick: (card: Card) => void;
  onClose: () => void;
}

export function CardSearch({ title, cards, player, onPick, unlisted, onClose }: Props) {
  const pick = (card: Card) => {
    onClose();
    onPick(card);
  };
  return (
    <Sheet tall title={title} onClose={onClose}>
      <CardFinder cards={cards} onPick={pick} unlisted={unlisted && { ...unlisted, onClose }}>
        {(shown) =>
          player ? (
            <PricedRows player={player} cards={shown} onPick={pick} />
          ) : (
            shown.map((card) => (
              <CardRow
                key={card.id}
                card={card}
                cost={card.cost || undefined}
                onClick={() => pick(card)}
              />
            ))
          )
        }
      </CardFinder>
    </Sheet>
  );
}

function PricedRows({
  player,
  cards,
  onPick,
}: Pick<Props, "cards" | "onPick"> & { player: string }) {
  const { state } = useMars();
  const ids = cards.map((card) => card.id);
  const offers = offersOf(useOffers(player, { cards: ids, types: ["play_card"] }), "play_card");
  return cards.map((card) => {
    const offer = offers.find((each) => each.move.card === card.id);
    return (
      <CardRow
        key={card.id}
        card={card}
        closed={state.phase === "action" ? whyNot(offer) : undefined}
        cost={(offer && priceOf(offer)?.cost) ?? card.cost}
        onClick={() => onPick(card)}
      />
    );
  });
}
