import { useEffect, useMemo, useState } from "preact/hooks";
import type { Offer } from "../../../api/types";
import { useOffers } from "../../../table/session/offers";
import { Button } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { Board } from "../board/Board";
import { BoardActions } from "../board/BoardActions";
import {
  type GuardiansMove,
  isAllowed,
  moveLabel,
  offersOf,
  playerOf,
  printed,
  type Seat,
  type Space,
  stackOwnerAt,
  useGuardians,
} from "../model";
import { t } from "../words";
import { directPaths } from "./directPaths";
import { FlyersSheet, OtherOptions } from "./OtherOptions";

type MoveOption = [move: GuardiansMove, isAllowed: boolean];

/** Tap a Shield, its destination, then a move. The move is entered for the Shield's owner. */
export function Movement({ player }: { player: Seat }) {
  const { session, state, enter } = useGuardians();
  const [[from, to], setPicked] = useState<Space[]>([]);
  const [isSheetOpen, setSheetOpen] = useState(false);
  // The other player may enter this Shield's move while it is being picked here.
  const seen = useMemo(() => session.revision, [from]);
  const active = state.active_player ?? player;
  const mover = stackOwnerAt(state, from);
  const offers = useOffers(mover ?? active);
  const isUnturned = (space: Space) => playerOf(state, active).stacks[space]?.turned === false;
  // Another phone may have moved the Shield that was picked.
  useEffect(() => setPicked((picked) => (mover ? picked : [])), [mover]);

  const pick = (space: Space) => {
    setSheetOpen(false);
    if (!from || !mover || stackOwnerAt(state, space) === mover) {
      setPicked(stackOwnerAt(state, space) && space !== from ? [space] : []);
    } else setPicked(space === to ? [from] : [from, space]);
  };
  const marches = offersOf(offers, "march").filter(
    (offer) => isAllowed(offer) && offer.move.path[0] === from,
  );
  const options = !(from && mover)
    ? []
    : to
      ? movesTo(offers, mover, from, to)
      : movesInPlace(offers, mover, from);
  if (from && mover && !to && from in state.strongholds) {
    const present = !playerOf(state, mover).garrisons.includes(from);
    const isHome = offersOf(offers, "attack_guardian").every(({ move }) => move.space !== from);
    if (isHome) options.push([{ type: "garrison", player: mover, space: from, present }, true]);
  }
  const flight = options.map(([move]) => move).find((move) => move.type === "fly");
  const sheetProps = { onEntered: () => setPicked([]), onClose: () => setSheetOpen(false) };

  return (
    <>
      <p class="g-prompt">
        <Marker player={mover ?? active} />{" "}
        {mover ? t("pick_destination") : t("pick_shield", { name: session.nameOf(active) })}
      </p>
      <Board
        picked={[from, to]}
        highlighted={
          mover
            ? marches.flatMap((offer) => offer.move.path.slice(-1))
            : printed.spaces.filter(isUnturned)
        }
        onPick={pick}
      />
      {options.length > 0 && (
        <BoardActions trigger={`${from} ${to}`}>
          {options.map(([move, allowed], index) => (
            <Button
              key={JSON.stringify(move)}
              primary={allowed && index === 0}
              dim={!allowed}
              onClick={() => {
                setPicked([]);
                enter(move, { seen });
              }}
            >
              {moveLabel(move)}
            </Button>
          ))}
          <Button dim onClick={() => setSheetOpen(true)}>
            {t(flight ? "name_flyers" : "other_options")}
          </Button>
        </BoardActions>
      )}
      {isSheetOpen && flight && <FlyersSheet move={flight} {...sheetProps} />}
      {isSheetOpen && from && mover && !to && (
        <OtherOptions player={mover} space={from} {...sheetProps} />
      )}
    </>
  );
}

/** The legal marches and flights. If there are none, illegal ones, which explain why. */
function movesTo(offers: Offer[], player: Seat, from: Space, to: Space): MoveOption[] {
  return (["march", "fly"] as const).flatMap((type): MoveOption[] => {
    const ways = offersOf(offers, type).filter(
      ({ move: { path } }) => path[0] === from && path.at(-1) === to,
    );
    // A march retreats to the space it crossed, so its path matters. A flight's does not.
    const allowed = ways.filter(isAllowed).slice(0, type === "fly" ? 1 : undefined);
    if (allowed.length > 0)
      return allowed.map(({ move }) => [{ type, player, path: move.path }, true]);
    const paths = ways[0] ? [ways[0].move.path] : directPaths(from, to);
    return paths.map((path) => [{ type, player, path }, false]);
  });
}

function movesInPlace(offers: Offer[], player: Seat, space: Space): MoveOption[] {
  const attacks = offersOf(offers, "attack_guardian").filter(({ move }) => move.space === space);
  const arrivals = offersOf(offers, "reinforce").filter(({ move }) => move.path.at(-1) === space);
  // Keep one path from each source. Allowed paths are sorted last, so they replace the others.
  const bySource = new Map<unknown, MoveOption>();
  for (const offer of arrivals.toSorted((a, b) => Number(isAllowed(a)) - Number(isAllowed(b)))) {
    const { path } = offer.move;
    bySource.set(path[0], [{ type: "reinforce", player, path }, isAllowed(offer)]);
  }
  return [
    [{ type: "stay", player, space }, true],
    ...attacks.map((offer): MoveOption => [offer.move, isAllowed(offer)]),
    ...bySource.values(),
  ];
}
