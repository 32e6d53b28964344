import { PLAYABLE, type Seat, useGuardians } from "../model";
import { useEntering } from "../useEntering";
import { t } from "../words";
import { CardPicker } from "./CardPicker";

export function PlayCard({ player, onClose }: { player: Seat; onClose: () => void }) {
  const { session } = useGuardians();
  const play = useEntering(onClose);
  return (
    <CardPicker
      title={t("owned", { name: session.nameOf(player), what: t("play_card") })}
      kinds={PLAYABLE}
      onPick={(card) => play({ type: "play_card", player, card })}
      onClose={onClose}
    />
  );
}
