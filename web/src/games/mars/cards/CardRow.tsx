import { Row } from "../../../ui/controls";
import type { Card, Face } from "../model";
import { CardText, CardTitle } from "./CardFace";

interface Props {
  card: Card | Face;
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
      <CardTitle card={card} />
    </Row>
  );
}
