import { Row } from "../../../ui/fields";
import { language, term } from "../../../words";
import { type Card, titleOf } from "../model";
import { m } from "../words";
import { gistOf } from "./cardText";

export function CardNumber({ card }: { card: Card }) {
  return card.number ? <span class={`card-number ${card.kind}`}>{card.number}</span> : null;
}

/** Its tags and what it does. A translated name has the printed one beside it. */
export function CardText({ card }: { card: Card }) {
  const printedName = titleOf(card) === card.name ? [] : [card.name];
  const heading = [...printedName, ...card.tags.map((tag) => term("tag", tag))].join(" · ");
  return (
    <span class="card-text">
      {heading && <i>{heading}</i>}
      {gistOf(card)}
    </span>
  );
}

export function TranslationNote() {
  return language.value === "ja" ? <small>{m("own_translations")}</small> : null;
}

interface Props {
  card: Card;
  onClick: () => void;
  /** Why it cannot be played. */
  closed?: string;
  cost?: number;
}

export function CardRow({ card, onClick, closed, cost }: Props) {
  return (
    <Row
      dim={Boolean(closed)}
      note={
        <>
          {closed && <b class="card-closed">{closed}</b>}
          <CardText card={card} />
        </>
      }
      end={cost !== undefined && <span class="price">{cost}</span>}
      onClick={onClick}
    >
      <CardNumber card={card} /> {titleOf(card)}
    </Row>
  );
}
