import type { GameId } from "../../api/types";
import godzilla from "./godzilla.svg?no-inline";
import guardians from "./guardians.svg?no-inline";
import insecta from "./insecta.svg?no-inline";
import mars from "./mars.svg?no-inline";

/** The address of each game's round picture, which stands on any ground. */
export const EMBLEMS: Record<GameId, string> = { mars, guardians, insecta, godzilla };

/** It is decoration: the game's name is always near. */
export function Emblem({ game, size = 40 }: { game: GameId; size?: number }) {
  return <img class="emblem" src={EMBLEMS[game]} alt="" width={size} height={size} />;
}
