import { saveTable } from "../../storage";
import { Button } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { useTable } from "../session/context";
import { t } from "../words";

interface Props {
  /** The opponent whose name was tapped. */
  player: string;
  /** Called after this phone has switched to that player. */
  onSwitch: () => void;
  onClose: () => void;
}

/** A look at all players. Entering moves for one of them takes a further tap. */
export function OverviewSheet({ player, onSwitch, onClose }: Props) {
  const { session } = useTable();
  const show = (viewed: string | null) => {
    session.viewedPlayer.value = viewed;
    onClose();
    onSwitch();
  };
  const takeSeat = () => {
    saveTable(session.id, { seat: player });
    show(null);
  };
  const buttons = (
    <>
      <Button class={`other-seat ${player}`} onClick={() => show(player)}>
        {t("enter_for", { name: session.nameOf(player) })}
      </Button>
      <Button class={`other-seat ${player}`} onClick={takeSeat}>
        {t("take_seat")}
      </Button>
    </>
  );
  return (
    <Sheet tall title={t("all_players")} footer={buttons} onClose={onClose}>
      {session.ui.Overview && <session.ui.Overview />}
    </Sheet>
  );
}
