import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { EVERYONE } from "../../storage";
import { coloursOf } from "../../ui/players/colours";
import { t } from "../../words";
import { useTable } from "../session/context";
import type { Session } from "../session/session";
import "./turn.css";

const BUZZ_MS = [120, 80, 120];

/** The player at this phone who is to move now, even if the past is shown. */
function whoIsUp({ currentStatus, shown, seat, players }: Session): string | undefined {
  const { state } = shown.value;
  if (players.length === 1 || state.tracking === "counters" || state.phase === "finished") return;
  return currentStatus.value.waiting_on.find(
    (player) => seat.value === EVERYONE || seat.value === player,
  );
}

/** The classes that colour the header and the screen's frame for the player who is to move. */
export function turnLight(session: Session): string | undefined {
  const up = session.past.value ? undefined : whoIsUp(session);
  return up && `turn-lit colour-${coloursOf(session.state)[session.players.indexOf(up)]}`;
}

/** Shows whose turn it is above the heading, and vibrates when the turn arrives. */
export function TurnCall({ children }: { children: ComponentChildren }) {
  const { session } = useTable();
  const [up, seat] = [whoIsUp(session), session.seat.value];
  const notice = up && (up === seat ? t("your_turn") : t("turn_of", { name: session.nameOf(up) }));
  const was = useRef({ up, seat });
  useEffect(() => {
    const hasCome = up && up !== was.current.up && seat === was.current.seat;
    // iPhones have no `vibrate`.
    if (hasCome) navigator.vibrate?.(BUZZ_MS);
    was.current = { up, seat };
  }, [up, seat]);
  return (
    <div class="turn-call">
      <p aria-live="polite">{!session.past.value && notice}</p>
      {children}
    </div>
  );
}
