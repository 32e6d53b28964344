import { useState } from "preact/hooks";
import type { Offer } from "../../../../api/types";
import { useOffers } from "../../../../table/session/offers";
import { Row } from "../../../../ui/controls";
import { Sheet } from "../../../../ui/Sheet";
import { SheetButton } from "../../../../ui/SheetButton";
import { term } from "../../../../words";
import { formatPhrase } from "../../cards/phraseText";
import type { PlayerProps } from "../../expansion";
import { MarsIcon } from "../../icons";
import { breachOf, offersOf, payingWithHeat, type Units, useMars } from "../../model";
import { t } from "../words";
import { type ColonyId, fleetsAtHome, tilesIn } from "./model";
import { Track, TrackButton } from "./Tracks";

const CURRENCIES = ["energy", "titanium", "megacredits"] as const;

/** `ways` are the payments that the player can make. */
type Fees = Record<(typeof CURRENCIES)[number], number> & { ways: Units[] };

function feesOf(offer: Offer | undefined): Fees | undefined {
  return offer?.workings.find(({ code }) => code === "trade_fee")?.facts as Fees | undefined;
}

export function Fleets({ player, me }: PlayerProps) {
  const home = fleetsAtHome(useMars().state, player);
  return <small>{t("fleets_home", { home, owned: me.fleets })}</small>;
}

export function TradeButton({ player }: PlayerProps) {
  const { state } = useMars();
  return (
    <SheetButton
      class={fleetsAtHome(state, player) ? "with-icon" : "with-icon dim"}
      label={
        <>
          <MarsIcon of="fleet" />
          {t("trade")}
        </>
      }
    >
      {(close) => <TradeSheet player={player} onClose={close} />}
    </SheetButton>
  );
}

/** The player picks the tile and then the fee, which enters the trade. */
function TradeSheet({ player, onClose }: { player: string; onClose: () => void }) {
  const { state } = useMars();
  const offers = offersOf(useOffers(player, { types: ["trade"] }), "trade");
  const [picked, setPicked] = useState<ColonyId | null>(null);
  const offerFor = (id: ColonyId) => offers.find(({ move }) => move.colony === id);
  const [tile, colony] = tilesIn(state).find(([{ id }]) => id === picked) ?? [];

  if (tile && colony) {
    const title = t("did_trade", { colony: term("colony", tile.id) });
    const note = t("bonus", { what: formatPhrase(tile.colony_bonus) });
    const fees = feesOf(offerFor(tile.id));
    return (
      <Sheet key={tile.id} title={title} onBack={() => setPicked(null)} onClose={onClose}>
        <Track tile={tile} colony={colony} note={note} />
        {fees && <FeeRows player={player} colony={tile.id} fees={fees} onEnter={onClose} />}
      </Sheet>
    );
  }
  return (
    <Sheet title={t("trade")} onClose={onClose}>
      {offers.length > 0 &&
        tilesIn(state).map(([tile, colony]) => {
          const breach = breachOf(offerFor(tile.id));
          const isObvious = colony.track == null || colony.fleet;
          return (
            <TrackButton
              key={tile.id}
              tile={tile}
              colony={colony}
              dim={Boolean(breach)}
              note={!isObvious && breach}
              onClick={() => setPicked(tile.id)}
            />
          );
        })}
    </Sheet>
  );
}

function FeeRows(props: { player: string; colony: ColonyId; fees: Fees; onEnter: () => void }) {
  const { player, colony, fees, onEnter } = props;
  const { state, enter, enterPaid } = useMars();
  const move = { type: "trade", player, colony } as const;
  return CURRENCIES.map((currency) => {
    const isMoney = currency === "megacredits";
    const affordable = fees.ways.find((way) => way[currency] || (isMoney && way.heat));
    const [amount, what] = [fees[currency], term("resource", currency)];
    const fee = isMoney ? `${amount} ${what}` : t("amount_of", { amount, what });
    const pay = () => {
      onEnter();
      const payment = affordable ?? { [currency]: fees[currency] };
      if (isMoney && payingWithHeat.value) enterPaid(move);
      else enter({ ...move, payment });
    };
    return (
      <Row
        key={currency}
        dim={!affordable}
        lead={<MarsIcon of={currency} />}
        end={<small>{t("held", { amount: state.players[player]?.stock[currency] })}</small>}
        onClick={pay}
      >
        {t("pay_fee", { fee })}
      </Row>
    );
  });
}
