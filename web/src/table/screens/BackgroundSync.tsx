import { useEffect } from "preact/hooks";
import { unwrap } from "../../api/client";
import { EVERYONE } from "../../storage";
import { coloursOf, useColours } from "../../ui/players/colours";
import { keepLinkedToGame } from "../session/privateValues";
import type { Session } from "../session/session";
import { recordProgress } from "../session/tableProgress";

/** Draws nothing. A request that fails here is sent again with the next connection. */
export function BackgroundSync({ id, session }: { id: string; session: Session }) {
  const [seat, connected, table] = [
    session.seat.value,
    session.connected.value,
    session.stored.value,
  ];
  const { state, includes } = session.shown.value;
  const hasUnsavedWrites = includes.length > 0;
  useColours(coloursOf(state));

  // The table's creator tells the devices apart by their seats.
  useEffect(() => keepLinkedToGame(session), [session]);
  useEffect(() => {
    if (session.isWatching || !seat || !connected) return;
    const body = { players: seat === EVERYONE ? session.players : [seat] };
    unwrap(session.api.PUT("/tables/{id}/seat", { params: session.params, body })).catch(() => {});
  }, [session, seat, connected]);

  // A phone with the rules would score the unsaved writes too, so wait for them.
  useEffect(() => {
    if (!hasUnsavedWrites)
      recordProgress(id, table, () => session.stored.peek() === table).catch(() => {});
  }, [table, hasUnsavedWrites, connected]);

  useEffect(() => session.follow(), [session]);
  return null;
}
