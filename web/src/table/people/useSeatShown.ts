import { useEffect } from "preact/hooks";
import { answer } from "../../api/client";
import { EVERYONE } from "../../storage";
import type { Session } from "../session/session";

/** Tells the table whose phone this is, so that its creator can tell the devices apart. */
export function useSeatShown(session: Session | undefined): void {
  const seat = session?.seat.value;
  const connected = session?.connected.value;
  useEffect(() => {
    if (!session || session.watching || !seat || !connected) return;
    const body = { players: seat === EVERYONE ? session.players : [seat] };
    // Nothing in the game depends on it, and it is sent again with the next connection.
    answer(session.api.PUT("/tables/{id}/seat", { params: session.params, body })).catch(() => {});
  }, [session, seat, connected]);
}
