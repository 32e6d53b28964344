import type { Offer } from "../../../api/types";
import { useOffers } from "../../../table/session/offers";
import { Row } from "../../../ui/controls";
import { term } from "../../../words";
import { pictureOf } from "../icons/notation";
import { Signs } from "../icons/Signs";
import { ARROW, bare, resource, type Sign, tile } from "../icons/signs";
import { feeOf, type MarsMove, offersOf, priceOf, printed, useMars, whyNot } from "../model";

function outcomeOf(move: Offer["move"]): Sign[] {
  if (move.type === "convert_plants") return [resource("plants"), ARROW, tile("greenery")];
  if (move.type === "convert_heat") return [resource("heat"), ARROW, bare("temperature")];
  return move.type === "standard_project" ? [pictureOf(printed.projects[move.project] ?? [])] : [];
}

function OfferRow({ offer, onTake }: { offer: Offer; onTake: () => void }) {
  const { take } = useMars();
  const { move } = offer;
  const price = priceOf(offer);
  const cost = [price?.cost, feeOf(offer) ? `+${feeOf(offer)}` : null].join("");
  const closed = whyNot(offer);
  const pick = () => {
    onTake();
    take(offer);
  };
  return (
    <Row
      dim={Boolean(closed)}
      note={closed}
      end={
        <>
          <Signs of={[outcomeOf(move)]} />
          {cost && <span class="price">{cost}</span>}
        </>
      }
      onClick={pick}
    >
      {move.type === "standard_project" ? term("project", move.project) : term("move", move.type)}
    </Row>
  );
}

interface Props {
  player: string;
  types: MarsMove["type"][];
  /** Shown until the server has judged them afresh, so that a sheet opens with its rows in place. */
  listed: Offer[];
  onTake: () => void;
}

export function OfferRows({ player, types, listed, onTake }: Props) {
  const judged = useOffers(player, { types });
  const offers = judged.length > 0 ? judged : offersOf(listed, ...types);
  return offers.map((offer, at) => <OfferRow key={at} offer={offer} onTake={onTake} />);
}
