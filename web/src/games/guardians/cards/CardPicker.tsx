import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { newId } from "../../../api/client";
import { withoutPrototype } from "../../../records";
import { adjustment } from "../../../table/session/adjustments";
import { Button, Row, SearchInput } from "../../../ui/controls";
import { IconButton } from "../../../ui/Icon";
import { ScrollToTop } from "../../../ui/ScrollToTop";
import { Sheet } from "../../../ui/Sheet";
import { normalizeText, search } from "../../../ui/search";
import {
  APP_CARD_ID_PREFIX,
  type Card,
  cardName,
  cardsOf,
  type GuardiansMove,
  isInPlay,
  printed,
  type Seat,
  useGuardians,
} from "../model";
import { useEnterAndClose } from "../useEnterAndClose";
import { t } from "../words";
import { CardEditor, type Removal } from "./CardEditor";
import { CardNote } from "./CardNote";
import { cardsOnPhone, removeFromPhone, savePrivately } from "./typedCards";
import { type Suggestions, useSuggestions } from "./useSuggestions";

const MAX_SHOWN = 24;
/** A shorter search of a player's cards lists only names, so that many fit above the keyboard. */
const MIN_LETTERS_FOR_DETAILS = 3;

/** `isLocal` means that the card was typed on this phone and is not in the table's box. */
type CardEntry = { id: string; card: Card; isLocal?: boolean };

interface Props {
  title: string;
  /** Empty allows all kinds. A new card starts with the first. */
  kinds: Card["kind"][];
  /** Cards that pass this test are listed first. */
  likely?: (card: Card) => boolean;
  /** The player whose card it is. The list starts with their likely cards. */
  owner?: Seat;
  /** Saves typed cards on this phone only, not in the table's box. */
  secret?: boolean;
  /** If omitted, tapping a card opens the editor. */
  onPick?: (id: string) => void;
  onBack?: () => void;
  onClose: () => void;
  /** Shown above the cards until a search is typed. */
  children?: ComponentChildren;
}

/** Plain Terrain has a translated name. */
function nameOf({ id, card }: CardEntry): string {
  return card === printed.cards[id] ? cardName(id, null) : card.name;
}

export function CardPicker(props: Props) {
  return props.owner ? <PlayerCardPicker {...props} owner={props.owner} /> : <Picker {...props} />;
}

function PlayerCardPicker(props: Props & { owner: Seat }) {
  return <Picker {...props} suggestions={useSuggestions(props.owner)} />;
}

function Picker(props: Props & { suggestions?: Suggestions }) {
  const { title, kinds, likely, owner, secret, suggestions, onPick, onBack, onClose } = props;
  const { session, state, writer } = useGuardians();
  const [query, setQuery] = useState("");
  const [editing, setEditing] = useState<(CardEntry & { isNew?: boolean }) | null>(null);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);

  const box = withoutPrototype(state.box.cards);
  const onPhone = withoutPrototype(cardsOnPhone());
  const all: CardEntry[] = [
    ...Object.entries(onPhone)
      .filter(([id]) => secret || !(id in box))
      .map(([id, card]) => ({ id, card, isLocal: !(id in box) })),
    ...Object.entries(cardsOf(state))
      .filter(([id]) => !(secret && id in onPhone))
      .map(([id, card]) => ({ id, card })),
  ];
  const ofKind = all.filter(({ card }) => kinds.length === 0 || kinds.includes(card.kind));
  const expected = ofKind.filter(({ card }) => likely?.(card) ?? true);
  const matches = (cards: CardEntry[]) =>
    search(cards, query, (entry) => ({ names: [entry.card.name, nameOf(entry)] }));
  const groups = (suggestions?.groups ?? []).map(({ heading, cards }) => ({
    heading,
    entries: cards.flatMap((id) => expected.filter((entry) => entry.id === id)),
  }));
  const suggested = groups.flatMap(({ entries }) => entries);
  const typed = normalizeText(query);
  const hasTypedWord = (entry: CardEntry) =>
    ` ${normalizeText(nameOf(entry))}`.includes(` ${typed}`);
  const ranked = [
    ...matches(suggested.filter(hasTypedWord)),
    ...matches(expected),
    ...matches(ofKind),
  ];
  const found = typed
    ? [...new Set(ranked)].slice(0, MAX_SHOWN)
    : expected.filter((entry) => expected.length <= MAX_SHOWN && !suggested.includes(entry));
  const isNamesOnly = owner && typed && typed.length < MIN_LETTERS_FOR_DETAILS;

  const addToBox = async (id: string, card: Card) =>
    secret || writer.adjust([{ op: "set", key: `box.cards.${id}`, value: card }]);
  const pick = async ({ id, card, isLocal }: CardEntry) => {
    if (!isLocal || (await addToBox(id, card))) onPick?.(id);
  };
  /** An undone card stays on the phone. Typing its name again replaces it. */
  const findSameName = ({ name, kind }: Card) =>
    all.find(
      ({ card, isLocal }) =>
        isLocal && card.kind === kind && normalizeText(card.name) === normalizeText(name),
    );
  const save = async (editedId: string, card: Card, isNew?: boolean) => {
    const id = (isNew && normalizeText(card.name) && findSameName(card)?.id) || editedId;
    if (secret) savePrivately(id, card);
    if (!(await addToBox(id, card))) return false;
    setEditing(null);
    if (isNew) onPick?.(id);
    return true;
  };
  const removalOf = ({ id, card, isLocal }: CardEntry): Removal | undefined => {
    if (!isLocal && (secret || !(id in box))) return undefined;
    const isReset = id in printed.cards;
    if (!isLocal && !isReset && isInPlay(id, state)) return { kind: "in_play" };
    const removal = adjustment([{ op: "remove", key: `box.cards.${id}` }], card.name);
    const run = async () => {
      if (!isLocal && !(await writer.enter(removal))) return;
      removeFromPhone(id);
      setEditing(null);
    };
    return { kind: isReset ? "reset" : "delete", run };
  };
  const newCard: Card = { name: query.trim(), kind: kinds[0] ?? "creature" };
  const nameButtons = (entries: CardEntry[]) => (
    <div class="pairs g-names">
      {entries.map((entry) => (
        <Button
          key={`${entry.id} ${entry.isLocal}`}
          dim={likely && !likely(entry.card)}
          onClick={() => pick(entry)}
        >
          {nameOf(entry)} {entry.card.edition === "promo" && t("bracketed", { what: t("promo") })}
        </Button>
      ))}
    </div>
  );

  return (
    <Sheet tall title={title} onBack={onBack} onClose={onClose}>
      <ScrollToTop trigger={query} />
      <SearchInput ref={input} label={t("card_name")} onText={setQuery} />
      {!typed && props.children}
      {!typed && owner && suggestions?.showDeck && (
        <Button onClick={suggestions.showDeck}>
          {t("show_deck", { name: session.nameOf(owner) })}
        </Button>
      )}
      {!typed &&
        groups
          .filter(({ entries }) => entries.length > 0)
          .map(({ heading, entries }) => (
            <Fragment key={heading}>
              <small>{t(heading)}</small>
              {nameButtons(entries)}
            </Fragment>
          ))}
      {isNamesOnly
        ? nameButtons(found)
        : found.map((entry) => (
            <div class="inline" key={`${entry.id} ${entry.isLocal}`}>
              <Row
                dim={likely && !likely(entry.card)}
                note={<CardNote {...entry} />}
                onClick={() => (onPick ? pick(entry) : setEditing(entry))}
              >
                {nameOf(entry)}
              </Row>
              {onPick && (
                <IconButton
                  icon="adjust"
                  label={t("overtype", { name: entry.card.name })}
                  onClick={() => setEditing(entry)}
                />
              )}
            </div>
          ))}
      <Button
        onClick={() => setEditing({ id: APP_CARD_ID_PREFIX + newId(), card: newCard, isNew: true })}
      >
        {t("unknown_card")}
      </Button>
      {editing && (
        <CardEditor
          storageKey={editing.isNew ? `new_${newCard.kind}` : editing.id}
          card={editing.card}
          kinds={kinds}
          removal={removalOf(editing)}
          onSave={(card) => save(editing.id, card, editing.isNew)}
          onClose={() => setEditing(null)}
        />
      )}
    </Sheet>
  );
}

/** Enters the move for the card that is picked. */
export function CardMovePicker(props: Props & { moveFor: (card: string) => GuardiansMove }) {
  const play = useEnterAndClose(props.onClose);
  return <CardPicker {...props} onPick={(card) => play(props.moveFor(card))} />;
}
