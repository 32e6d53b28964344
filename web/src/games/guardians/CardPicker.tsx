import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { newId } from "../../api/client";
import { Row } from "../../ui/fields";
import { IconButton } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { search } from "../../ui/search";
import { CardEditor } from "./CardEditor";
import { caveatOf, factsOf } from "./cardFacts";
import { type Card, type Cards, cardsOf, useGuardians } from "./model";
import { g } from "./words";

const MOST_SHOWN = 20;

interface Props {
  title: string;
  /** The first is what a card that we do not know starts as. With none, any card will do. */
  kinds: Card["kind"][];
  /** The cards that the rules would expect here. They are listed first. */
  likely?: (card: Card) => boolean;
  /** Keeps typed cards on this phone, where they would otherwise go to the whole table. */
  secret?: { cards: Cards; keep: (id: string, card: Card) => void };
  /** Without it, tapping a card opens its values. */
  onPick?: (id: string) => void;
  onClose: () => void;
}

export function CardPicker({ title, kinds, likely, secret, onPick, onClose }: Props) {
  const { state, drafts } = useGuardians();
  const [typed, setTyped] = useState("");
  const [editing, setEditing] = useState<[string, Card] | null>(null);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);

  const all = Object.entries({ ...cardsOf(state), ...secret?.cards });
  const fitting = all.filter(([, card]) => kinds.length === 0 || kinds.includes(card.kind));
  const expected = fitting.filter(([, card]) => likely?.(card) ?? true);
  const matches = (cards: typeof all) =>
    search(cards, typed, ([, card]) => ({ names: [card.name] }));
  const found = typed.trim()
    ? [...new Set([...matches(expected), ...matches(fitting)])].slice(0, MOST_SHOWN)
    : expected.filter(() => expected.length <= MOST_SHOWN);

  const save = async (id: string, card: Card) => {
    setEditing(null);
    if (secret) secret.keep(id, card);
    else await drafts.adjust([{ op: "set", key: `box.cards.${id}`, value: card }]);
    if (!all.some(([known]) => known === id)) onPick?.(id);
  };
  const unknown: Card = { name: typed.trim(), kind: kinds[0] ?? "creature" };

  return (
    <Sheet tall title={title} onClose={onClose}>
      <input
        ref={input}
        type="search"
        aria-label={g("card_name")}
        placeholder={g("card_name")}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {found.map(([id, card]) => (
        <div class="inline" key={id}>
          <Row
            dim={likely && !likely(card)}
            note={<CardNote card={card} />}
            onClick={() => (onPick ? onPick(id) : setEditing([id, card]))}
          >
            {card.name}
          </Row>
          {onPick && (
            <IconButton
              icon="adjust"
              label={g("overtype", { name: card.name })}
              onClick={() => setEditing([id, card])}
            />
          )}
        </div>
      ))}
      <button type="button" onClick={() => setEditing([`own_${newId()}`, unknown])}>
        {g("unknown_card")}
      </button>
      {editing && (
        <CardEditor
          card={editing[1]}
          onSave={(card) => save(editing[0], card)}
          onClose={() => setEditing(null)}
        />
      )}
    </Sheet>
  );
}

export function CardNote({ card }: { card: Card }) {
  return (
    <>
      {factsOf(card)} <i class="g-caveat">{caveatOf(card)}</i>
    </>
  );
}
