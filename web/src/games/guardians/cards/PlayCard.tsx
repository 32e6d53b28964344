import { PLAYABLE, type Seat, useGuardians } from "../model";
import { useSheetMove } from "../useSheetMove";
import { t } from "../words";
import { CardPicker } from "./CardPicker";

export function PlayCard({ player, onClose }: { player: Seat; onClose: () => void }) {
  const { session } = useGuardians();
  const play = useSheetMove(onClose);
  return (
    <CardPicker
      title={t("owned", { name: session.nameOf(player), what: t("play_card") })}
      kinds={PLAYABLE}
      onPick={(card) => play({ type: "play_card", player, card })}
      onClose={onClose}
    />
  );
}
