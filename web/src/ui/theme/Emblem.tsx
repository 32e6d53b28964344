import type { GameId } from "../../api/types";
import { MANIFESTS } from "../../games/manifests";

/** It has no alt text, because the game's name is always nearby. */
export function Emblem({ game, size = 40 }: { game: GameId; size?: number }) {
  return <img class="emblem" src={MANIFESTS[game].emblem} alt="" width={size} height={size} />;
}
