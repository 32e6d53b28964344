import { useState } from "preact/hooks";
import { type GuardiansMove, useGuardians } from "./model";

/**
 * Enters a move, and closes the sheet if it is accepted. Sends the revision at which the sheet
 * opened, because the other player may enter the same event meanwhile.
 */
export function useEnterAndClose(onClose: () => void): (move: GuardiansMove) => Promise<void> {
  const { session, enter } = useGuardians();
  const [seen] = useState(session.revision);
  return async (move) => {
    if (await enter(move, { seen })) onClose();
  };
}
