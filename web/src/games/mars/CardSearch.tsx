import { useState } from "preact/hooks";
import { useOffers } from "../../table/context";
import { Row } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { folded, search } from "../../ui/search";
import { CardRow, TranslationNote } from "./CardRow";
import { type Card, offersOf, priceOf, printed, useMars, whyNot } from "./model";
import { m } from "./words";

const MOST_SHOWN = 12;

interface Props {
  title: string;
  /** Whose prices and breaches to show. */
  player?: string;
  onUnknown: (typed: string) => void;
  onPick: (card: Card) => void;
  onClose: () => void;
}

function searchable({ name, japanese_name, japanese_reading, number }: Card) {
  return { names: [name, japanese_name ?? "", japanese_reading ?? ""].filter(Boolean), number };
}

export function CardSearch({ title, player, onPick, onUnknown, onClose }: Props) {
  const { state } = useMars();
  const [typed, setTyped] = useState("");
  // Cards that are played or left out are listed too, with the reason: the table may hold one.
  const projects = [...printed.cards.values()].filter((card) => card.kind !== "corporation");
  const matches = search(projects, typed, searchable);
  const shown = matches.slice(0, MOST_SHOWN);
  const ids = shown.map((card) => card.id);
  const offers = offersOf(useOffers(player ?? "p1", player ? ids : []), "play_card");

  const type = (text: string) => {
    setTyped(text);
    // A whole printed number can only mean one card.
    const card = projects.find((each) => folded(each.number ?? "") === folded(text));
    if (card) onPick(card);
  };

  return (
    <Sheet tall title={title} onClose={onClose}>
      <input
        type="search"
        autofocus
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-label={m("name_or_number")}
        placeholder={m("name_or_number")}
        value={typed}
        onInput={(event) => type(event.currentTarget.value)}
      />
      {shown.map((card) => {
        const offer = offers.find((each) => each.move.card === card.id);
        const cost = (offer && priceOf(offer)?.cost) ?? card.cost;
        return (
          <CardRow
            key={card.id}
            card={card}
            closed={state.phase === "action" ? whyNot(offer) : undefined}
            end={<span class="price">{cost}</span>}
            onClick={() => onPick(card)}
          />
        );
      })}
      {typed.trim() && shown.length === 0 && <p role="status">{m("no_match")}</p>}
      <Row lead={<Icon name="plus" />} onClick={() => onUnknown(typed)}>
        {m("unknown_card")}
      </Row>
      <TranslationNote />
    </Sheet>
  );
}
