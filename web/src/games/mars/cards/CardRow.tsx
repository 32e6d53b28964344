import { Row } from "../../../ui/controls";
import type { Card, Face } from "../model";
import { CardText, CardTitle } from "./CardFace";

interface Props {
  card: Card | Face;
  onClick: () => void;
  /** Why the card cannot be played. */
  breach?: string;
  cost?: number;
}

export function CardRow({ card, onClick, breach, cost }: Props) {
  return (
    <Row
      dim={Boolean(breach)}
      note={
        <>
          {breach && <b class="card-breach">{breach}</b>}
          <CardText card={card} />
        </>
      }
      end={cost !== undefined && <span class="price">{cost}</span>}
      onClick={onClick}
    >
      <CardTitle card={card} />
    </Row>
  );
}
