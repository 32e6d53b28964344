import { seatsFrom } from "../../../table/session/typedTable";
import type { Expansion } from "../expansion";
import { levelOf, tracksIn } from "../inPlay";
import { t } from "../words";

/** No box of the game's, but it adds to the shared screens as one does. */
export const counting = {
  id: "counting",
  isIn: (state) => state.tracking === "counters",
  onTheTable({ kind, move, changes }, state) {
    if (kind !== "move") return [];
    const isOceanOwed = changes.some(
      ({ key, why }) => key === "oceans" && why.code === "bonus_step",
    );
    const canRise = tracksIn(state).some((track) => levelOf(state, track) < track.most);
    const isSolar = move?.type === "produce" && state.phase === "action";
    // The marker has moved on already.
    const names = seatsFrom(state, state.first_player).map((seat) => state.players[seat]?.name);
    return [
      ...(isOceanOwed ? [t("place_ocean")] : []),
      ...(isSolar && state.world_government && canRise
        ? [t("govern", { name: names.at(-1) })]
        : []),
      ...(isSolar && state.turmoil ? [t("revised")] : []),
      ...(isSolar && names.length > 1 ? [t("goes_first", { name: names[0] })] : []),
    ];
  },
} satisfies Expansion;
