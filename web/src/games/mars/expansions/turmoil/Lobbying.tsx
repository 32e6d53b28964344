import { useState } from "preact/hooks";
import { useOffers } from "../../../../table/session/offers";
import { Button, Toggle } from "../../../../ui/controls";
import { Sheet } from "../../../../ui/Sheet";
import type { PlayerProps } from "../../expansion";
import { breachOf, offersOf, priceOf, printed, useMars } from "../../model";
import { t } from "../words";
import { Committee } from "./Committee";
import { type PartyId, turmoilOf } from "./model";

export function Lobbying({ player, me }: PlayerProps) {
  const { state, enterOffer } = useMars();
  const [sending, setSending] = useState(false);
  const { lobby, ruling_party, policy_used } = turmoilOf(state);
  const refreshKey = JSON.stringify([ruling_party, policy_used, me.stock]);
  const [policy] = offersOf(
    useOffers(player, { types: ["party_action"] }, refreshKey),
    "party_action",
  );
  const price = lobby[player] ? t("free") : `${printed.delegate_cost} M€`;
  return (
    <>
      <Button class="lobbying" onClick={() => setSending(true)}>
        {t("send_a_delegate")} <small>{price}</small>
      </Button>
      {policy?.move.party === ruling_party && (
        <Button class="lobbying" dim={Boolean(breachOf(policy))} onClick={() => enterOffer(policy)}>
          {t(`policy_${policy.move.party}`)} <small>{priceOf(policy)?.cost} M€</small>
        </Button>
      )}
      {sending && <DelegateSheet player={player} price={price} onClose={() => setSending(false)} />}
    </>
  );
}

function DelegateSheet(props: { player: string; price: string; onClose: () => void }) {
  const { player, price, onClose } = props;
  const { state, enterPaid } = useMars();
  const [paying, setPaying] = useState(false);
  const isInLobby = Boolean(turmoilOf(state).lobby[player]);
  const send = (party: PartyId) => {
    onClose();
    // Always send the source, so that a delegate meant to be free is never charged.
    const source = isInLobby && !paying ? "lobby" : "reserve";
    enterPaid({ type: "send_delegate", player, party, source });
  };
  const cost = printed.delegate_cost;
  return (
    <Sheet title={`${t("send_a_delegate")} · ${paying ? `${cost} M€` : price}`} onClose={onClose}>
      <Committee state={state} onPick={send} />
      {isInLobby && <Toggle label={t("from_reserve", { cost })} on={paying} onChange={setPaying} />}
    </Sheet>
  );
}
