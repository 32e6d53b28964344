import { PLAYABLE, type Seat, useGuardians } from "../model";
import { t } from "../words";
import { CardMovePicker } from "./CardPicker";

export function PlayCard({ player, onClose }: { player: Seat; onClose: () => void }) {
  const { session } = useGuardians();

  return (
    <CardMovePicker
      title={t("owned", { name: session.nameOf(player), what: t("play_card") })}
      kinds={PLAYABLE}
      owner={player}
      moveFor={(card) => ({ type: "play_card", player, card })}
      onClose={onClose}
    />
  );
}
