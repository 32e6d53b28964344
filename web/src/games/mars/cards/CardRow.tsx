import { Row } from "../../../ui/controls";
import { type Card, type Face, useMars } from "../model";
import { CardText, CardTitle } from "./CardFace";
import { canCheckPrices } from "./canCheckPrices";

interface Props {
  card: Card | Face;
  onClick: () => void;
  /** Why the card cannot be played. */
  breach?: string;
  cost?: number;
}

export function CardRow({ card, onClick, breach, cost }: Props) {
  const { session } = useMars();
  const price = canCheckPrices(session) ? cost : `${cost}?`;
  return (
    <Row
      dim={Boolean(breach)}
      note={
        <>
          {breach && <b class="card-breach">{breach}</b>}
          <CardText card={card} />
        </>
      }
      end={cost !== undefined && <span class="price">{price}</span>}
      onClick={onClick}
    >
      <CardTitle card={card} />
    </Row>
  );
}
