import { unwrap } from "../api/client";
import { HAS_SERVER } from "../api/rulesWorker";
import { THIS_PHONE } from "../api/transport";
import type { Schemas } from "../api/types";
import { EVERYONE, saveTable } from "../storage";
import { withHostKey } from "../ui/HostKey";

type Start = (key: string) => Parameters<typeof unwrap<Schemas["CreatedTable"]>>[0];

/** Asks for the host's key if the server wants one. Resolves to null if the player has none. */
export async function startTable(start: Start, onPhone = !HAS_SERVER): Promise<string | null> {
  if (onPhone) {
    const { id } = await unwrap(start(THIS_PHONE));
    saveTable(id, { token: THIS_PHONE, seat: EVERYONE });
    return id;
  }
  return withHostKey(async (key) => {
    const { id, token } = await unwrap(start(key));
    saveTable(id, { token });
    return id;
  });
}
