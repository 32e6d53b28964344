import { useState } from "preact/hooks";
import { useOffers } from "../../../../table/session/offers";
import { Toggle } from "../../../../ui/controls";
import { Sheet } from "../../../../ui/Sheet";
import type { PlayerProps } from "../../expansion";
import { offersOf, priceOf, printed, useMars, whyNot } from "../../model";
import { t } from "../words";
import { Committee } from "./Committee";
import { type PartyId, turmoilOf } from "./model";

/** Turmoil's buttons in a turn. */
export function Lobbying({ player, me }: PlayerProps) {
  const { state, take } = useMars();
  const [sending, setSending] = useState(false);
  const { lobby, ruling_party, policy_used } = turmoilOf(state);
  const moment = JSON.stringify([ruling_party, policy_used, me.stock]);
  const [policy] = offersOf(useOffers(player, { types: ["party_action"] }, moment), "party_action");
  const price = lobby[player] ? t("free") : `${printed.delegate_cost} M€`;
  return (
    <>
      <button type="button" class="lobbying" onClick={() => setSending(true)}>
        {t("send_a_delegate")} <small>{price}</small>
      </button>
      {policy?.move.party === ruling_party && (
        <button
          type="button"
          class={whyNot(policy) ? "lobbying dim" : "lobbying"}
          onClick={() => take(policy)}
        >
          {t(`policy_${policy.move.party}`)} <small>{priceOf(policy)?.cost} M€</small>
        </button>
      )}
      {sending && <Sending player={player} price={price} onClose={() => setSending(false)} />}
    </>
  );
}

function Sending(props: { player: string; price: string; onClose: () => void }) {
  const { player, price, onClose } = props;
  const { state, enterPaid } = useMars();
  const [paying, setPaying] = useState(false);
  const isWaiting = Boolean(turmoilOf(state).lobby[player]);
  const send = (party: PartyId) => {
    onClose();
    // The source is named, so that what was meant to be free is never charged for.
    const source = isWaiting && !paying ? "lobby" : "reserve";
    enterPaid({ type: "send_delegate", player, party, source });
  };
  const cost = printed.delegate_cost;
  return (
    <Sheet title={`${t("send_a_delegate")} · ${paying ? `${cost} M€` : price}`} onClose={onClose}>
      <Committee state={state} onPick={send} />
      {isWaiting && <Toggle label={t("from_reserve", { cost })} on={paying} onChange={setPaying} />}
    </Sheet>
  );
}
