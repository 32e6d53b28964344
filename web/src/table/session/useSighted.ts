import { useEffect } from "preact/hooks";
import type { Session } from "./session";
import { sight } from "./sightings";

/** Notes how the open table stands as stored, whatever waits on this phone. */
export function useSighted(key: string, session: Session | undefined): void {
  const now = session?.now.value;
  const isAhead = Boolean(session?.shown.value.includes.length);
  const connected = session?.connected.value;
  useEffect(() => {
    // A phone with the rules would score the waiting moves too.
    if (!session || !now || isAhead) return;
    // It is tried again with the next connection.
    sight(key, now, () => session.now.peek() === now).catch(() => {});
  }, [now, isAhead, connected]);
}
