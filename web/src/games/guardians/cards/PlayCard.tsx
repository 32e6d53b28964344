import { PLAYABLE, type Seat, useGuardians } from "../model";
import { useEntering } from "../useEntering";
import { g } from "../words";
import { CardPicker } from "./CardPicker";

export function PlayCard({ player, onClose }: { player: Seat; onClose: () => void }) {
  const { session } = useGuardians();
  const play = useEntering(onClose);
  return (
    <CardPicker
      title={g("owned", { name: session.nameOf(player), what: g("play_card") })}
      kinds={PLAYABLE}
      onPick={(card) => play({ type: "play_card", player, card })}
      onClose={onClose}
    />
  );
}
