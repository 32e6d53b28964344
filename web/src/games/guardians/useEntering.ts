import { useState } from "preact/hooks";
import { type GuardiansMove, useGuardians } from "./model";

/**
 * Enters a move from a sheet, which closes only once the move is taken. The move is dated from the
 * sheet's opening: the other player may enter the same event while this one is picking cards.
 */
export function useEntering(onClose: () => void): (move: GuardiansMove) => Promise<void> {
  const { session, enter } = useGuardians();
  const [seen] = useState(session.revision);
  return async (move) => {
    if (await enter(move, { seen })) onClose();
  };
}
