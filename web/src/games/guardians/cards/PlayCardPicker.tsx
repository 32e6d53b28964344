import { type Seat, useGuardians } from "../model";
import { t } from "../words";
import { CardMovePicker } from "./CardPicker";

export function PlayCardPicker({ player, onClose }: { player: Seat; onClose: () => void }) {
  const { session } = useGuardians();
  return (
    <CardMovePicker
      title={t("owned", { name: session.nameOf(player), what: t("play_card") })}
      kinds={["spell", "hand_item", "creature_item", "accessory"]}
      owner={player}
      moveFor={(card) => ({ type: "play_card", player, card })}
      onClose={onClose}
    />
  );
}
