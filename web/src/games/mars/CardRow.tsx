import type { ComponentChildren } from "preact";
import { Row } from "../../ui/fields";
import { term } from "../../words";
import type { Card } from "./model";

interface Props {
  card: Card;
  onClick: () => void;
  /** Why it cannot be played, in place of its tags. */
  closed?: string;
  end?: ComponentChildren;
}

export function CardRow({ card, onClick, closed, end }: Props) {
  return (
    <Row
      dim={Boolean(closed)}
      lead={card.number && <span class={`card-number ${card.kind}`}>{card.number}</span>}
      note={closed ?? card.tags.map((tag) => term("tag", tag)).join(" · ")}
      end={end}
      onClick={onClick}
    >
      {card.name}
    </Row>
  );
}
