import { useState } from "preact/hooks";
import { toggled } from "../../../lists";
import { Button, Row } from "../../../ui/controls";
import { Icon } from "../../../ui/Icon";
import { CardTitle } from "../cards/CardFace";
import type { Card } from "../model";

interface Props {
  cards: Card[];
  /** The text of the button for this many cards. */
  label: (count: number) => string;
  least: number;
  onPick: (ids: string[]) => void;
}

/** Chooses cards of the hand to sell or discard. */
export function HandPicker({ cards, label, least, onPick }: Props) {
  const [picked, setPicked] = useState<string[]>([]);
  const ids = picked.filter((id) => cards.some((card) => card.id === id));
  return (
    <>
      {cards.map((card) => (
        <Row
          key={card.id}
          pressed={ids.includes(card.id)}
          lead={<span class="hand-box">{ids.includes(card.id) && <Icon name="check" />}</span>}
          onClick={() => setPicked(toggled(ids, card.id))}
        >
          <CardTitle card={card} />
        </Row>
      ))}
      <Button primary class="pinned" disabled={ids.length < least} onClick={() => onPick(ids)}>
        {label(ids.length)}
      </Button>
    </>
  );
}
