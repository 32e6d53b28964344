import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { EVERYONE } from "../../storage";
import { FittedText } from "../../ui/FittedText";
import { coloursOf } from "../../ui/players/colours";
import { t } from "../../words";
import { useTable } from "../session/context";
import type { Session } from "../session/session";
import "./turn.css";

const VIBRATION_MS = [120, 80, 120];

/** The player at this phone who is to move now, even if the past is shown. */
function playerToMove({ currentStatus, shown, seat, players }: Session): string | undefined {
  const { state } = shown.value;
  if (players.length === 1 || state.tracking === "counters" || state.phase === "finished") return;
  return currentStatus.value.waiting_on.find(
    (player) => seat.value === EVERYONE || seat.value === player,
  );
}

/** The classes that colour the header and the screen's frame for the player who is to move. */
export function turnClasses(session: Session): string | undefined {
  const toMove = session.past.value ? undefined : playerToMove(session);
  return toMove && `to-move colour-${coloursOf(session.state)[session.players.indexOf(toMove)]}`;
}

/** Shows whose turn it is above the heading, and vibrates when the turn arrives. */
export function TurnNotice({ children }: { children: ComponentChildren }) {
  const { session } = useTable();
  const [toMove, seat] = [playerToMove(session), session.seat.value];
  const notice =
    toMove && (toMove === seat ? t("your_turn") : t("turn_of", { name: session.nameOf(toMove) }));
  const last = useRef({ toMove, seat });
  useEffect(() => {
    const isNewTurn = toMove && toMove !== last.current.toMove && seat === last.current.seat;
    // iPhones have no `vibrate`.
    if (isNewTurn) navigator.vibrate?.(VIBRATION_MS);
    last.current = { toMove, seat };
  }, [toMove, seat]);
  return (
    <div class="turn-notice">
      <p aria-live="polite">{!session.past.value && notice && <FittedText text={notice} />}</p>
      {children}
    </div>
  );
}
