import type { Offer } from "../../../api/types";
import { useOffers } from "../../../table/session/offers";
import { Row } from "../../../ui/controls";
import { term } from "../../../words";
import { ARROW, bare, type Picture, resource, tile } from "../icons/elements";
import { Pictures } from "../icons/Pictures";
import { pictureOf } from "../icons/phrases";
import { breachOf, feeOf, type MarsMove, offersOf, priceOf, printed, useMars } from "../model";

function outcomeOf(move: Offer["move"]): Picture[] {
  if (move.type === "convert_plants") return [resource("plants"), ARROW, tile("greenery")];
  if (move.type === "convert_heat") return [resource("heat"), ARROW, bare("temperature")];
  return move.type === "standard_project" ? [pictureOf(printed.projects[move.project] ?? [])] : [];
}

function OfferRow({ offer, onEnter }: { offer: Offer; onEnter: () => void }) {
  const { enterOffer } = useMars();
  const { move } = offer;
  const price = priceOf(offer);
  const cost = [price?.cost, feeOf(offer) ? `+${feeOf(offer)}` : null].join("");
  const breach = breachOf(offer);
  const pick = () => {
    onEnter();
    enterOffer(offer);
  };
  return (
    <Row
      dim={Boolean(breach)}
      note={breach}
      end={
        <>
          <Pictures of={[outcomeOf(move)]} />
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
  /** Older offers, shown until fresh ones arrive, so that the sheet opens with its rows. */
  phaseOffers: Offer[];
  onEnter: () => void;
}

export function OfferRows({ player, types, phaseOffers, onEnter }: Props) {
  const fresh = useOffers(player, { types });
  const offers = fresh.length > 0 ? fresh : offersOf(phaseOffers, ...types);
  return offers.map((offer, index) => <OfferRow key={index} offer={offer} onEnter={onEnter} />);
}
