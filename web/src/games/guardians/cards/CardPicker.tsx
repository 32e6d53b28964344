import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { newId } from "../../../api/client";
import { withoutPrototype } from "../../../records";
import { adjustment } from "../../../table/session/adjustments";
import { Row } from "../../../ui/controls";
import { IconButton } from "../../../ui/Icon";
import { ScrollToTop } from "../../../ui/ScrollToTop";
import { Sheet } from "../../../ui/Sheet";
import { normalizeText, search } from "../../../ui/search";
import { type Card, cardName, cardsOf, isInPlay, printed, TYPED, useGuardians } from "../model";
import { t } from "../words";
import { CardEditor, type Removal } from "./CardEditor";
import { caveatOf, factsOf } from "./cardFacts";
import { useAbilityTexts } from "./cardText";
import { cardsOnPhone, keepPrivately, removeFromPhone } from "./typedCards";

const MOST_SHOWN = 24;

/** A card that `isLocal` has typed values on this phone, and none at the table. */
type Listed = { id: string; card: Card; isLocal?: boolean };

interface Props {
  title: string;
  /** The first is what a card that we do not know starts as. With none, any card will do. */
  kinds: Card["kind"][];
  /** The cards that the rules would expect here. They are listed first. */
  likely?: (card: Card) => boolean;
  /** Typed cards stay on this phone, where they would otherwise go to the whole table. */
  secret?: boolean;
  /** Without it, tapping a card opens its values. */
  onPick?: (id: string) => void;
  onBack?: () => void;
  onClose: () => void;
}

/** Plain Terrain goes by its kind, which has a name in each language. */
function nameOf({ id, card }: Listed): string {
  return card === printed.cards[id] ? cardName(id, null) : card.name;
}

export function CardPicker({ title, kinds, likely, secret, onPick, onBack, onClose }: Props) {
  const { state, drafts } = useGuardians();
  const [typed, setTyped] = useState("");
  const [editing, setEditing] = useState<(Listed & { isNew?: boolean }) | null>(null);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);

  const box = withoutPrototype(state.box.cards);
  const onPhone = withoutPrototype(cardsOnPhone());
  const all: Listed[] = [
    ...Object.entries(onPhone)
      .filter(([id]) => secret || !(id in box))
      .map(([id, card]) => ({ id, card, isLocal: !(id in box) })),
    ...Object.entries(cardsOf(state))
      .filter(([id]) => !(secret && id in onPhone))
      .map(([id, card]) => ({ id, card })),
  ];
  const fitting = all.filter(({ card }) => kinds.length === 0 || kinds.includes(card.kind));
  const expected = fitting.filter(({ card }) => likely?.(card) ?? true);
  const matches = (cards: Listed[]) =>
    search(cards, typed, (each) => ({ names: [each.card.name, nameOf(each)] }));
  const found = typed.trim()
    ? [...new Set([...matches(expected), ...matches(fitting)])].slice(0, MOST_SHOWN)
    : expected.filter(() => expected.length <= MOST_SHOWN);

  const share = async (id: string, card: Card) =>
    secret || drafts.adjust([{ op: "set", key: `box.cards.${id}`, value: card }]);
  const pick = async ({ id, card, isLocal }: Listed) => {
    if (!isLocal || (await share(id, card))) onPick?.(id);
  };
  /** A card that was undone is still on the phone, and typing its name again replaces it. */
  const namesake = ({ name, kind }: Card) =>
    all.find(
      ({ card, isLocal }) =>
        isLocal && card.kind === kind && normalizeText(card.name) === normalizeText(name),
    );
  const save = async (given: string, card: Card, isNew?: boolean) => {
    const id = (isNew && normalizeText(card.name) && namesake(card)?.id) || given;
    if (secret) keepPrivately(id, card);
    if (!(await share(id, card))) return false;
    setEditing(null);
    if (isNew) onPick?.(id);
    return true;
  };
  const removalOf = ({ id, card, isLocal }: Listed): Removal | undefined => {
    if (!isLocal && (secret || !(id in box))) return undefined;
    const isReset = id in printed.cards;
    if (!isLocal && !isReset && isInPlay(id, state)) return { kind: "in_play" };
    const removal = adjustment([{ op: "remove", key: `box.cards.${id}` }], card.name);
    const run = async () => {
      if (!isLocal && !(await drafts.begin(removal))) return;
      removeFromPhone(id);
      setEditing(null);
    };
    return { kind: isReset ? "reset" : "delete", run };
  };
  const unknown: Card = { name: typed.trim(), kind: kinds[0] ?? "creature" };

  return (
    <Sheet tall title={title} onBack={onBack} onClose={onClose}>
      <ScrollToTop trigger={typed} />
      <input
        ref={input}
        type="search"
        aria-label={t("card_name")}
        placeholder={t("card_name")}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {found.map((each) => (
        <div class="inline" key={`${each.id} ${each.isLocal}`}>
          <Row
            dim={likely && !likely(each.card)}
            note={<CardNote {...each} />}
            onClick={() => (onPick ? pick(each) : setEditing(each))}
          >
            {nameOf(each)}
          </Row>
          {onPick && (
            <IconButton
              icon="adjust"
              label={t("overtype", { name: each.card.name })}
              onClick={() => setEditing(each)}
            />
          )}
        </div>
      ))}
      <button
        type="button"
        onClick={() => setEditing({ id: TYPED + newId(), card: unknown, isNew: true })}
      >
        {t("unknown_card")}
      </button>
      {editing && (
        <CardEditor
          subject={editing.isNew ? `new_${unknown.kind}` : editing.id}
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

export function CardNote({ id, card, isLocal }: Listed) {
  return (
    <>
      {factsOf(card)}{" "}
      {useAbilityTexts(id, card).map((each) => (
        <span key={each} class="g-ability">
          {each}{" "}
        </span>
      ))}
      <i class="g-caveat">
        {isLocal && t("only_here")} {caveatOf(id, card)}
      </i>
    </>
  );
}
