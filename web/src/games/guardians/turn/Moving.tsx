import { useEffect, useMemo, useState } from "preact/hooks";
import type { Offer } from "../../../api/types";
import { useOffers } from "../../../table/session/offers";
import { Marker } from "../../../ui/players/Marker";
import { Field } from "../board/Field";
import { InView } from "../board/InView";
import {
  type GuardiansMove,
  isOpen,
  moveButton,
  offersOf,
  playerOf,
  printed,
  SEATS,
  type Seat,
  type Space,
  useGuardians,
} from "../model";
import { t } from "../words";
import { Flyers, OtherOptions } from "./OtherOptions";
import { plainPaths } from "./paths";

type Choice = [move: GuardiansMove, open: boolean];

/** Tap a Shield, then where it goes, then how. A Shield is entered for whoever owns it. */
export function Moving({ player }: { player: Seat }) {
  const { session, state, enter } = useGuardians();
  const [[from, to], setPicked] = useState<Space[]>([]);
  const [isOpened, setOpened] = useState(false);
  // The other player may enter this Shield's move while it is being picked here.
  const seen = useMemo(() => session.revision, [from]);
  const ownerOf = (space?: Space) =>
    SEATS.find((seat) => space && playerOf(state, seat).stacks[space]);
  const active = state.active_player ?? player;
  const mover = ownerOf(from);
  const offers = useOffers(mover ?? active);
  const unturned = (space: Space) => playerOf(state, active).stacks[space]?.turned === false;
  // Another phone may have moved the Shield that was picked.
  useEffect(() => setPicked((picked) => (mover ? picked : [])), [mover]);

  const pick = (space: Space) => {
    setOpened(false);
    if (!from || !mover || ownerOf(space) === mover) {
      setPicked(ownerOf(space) && space !== from ? [space] : []);
    } else setPicked(space === to ? [from] : [from, space]);
  };
  const reached = offersOf(offers, "march").filter((o) => isOpen(o) && o.move.path[0] === from);
  const choices = !(from && mover)
    ? []
    : to
      ? waysTo(offers, mover, from, to)
      : inPlace(offers, mover, from);
  if (from && mover && !to && from in state.strongholds) {
    const present = !playerOf(state, mover).garrisons.includes(from);
    const isHome = offersOf(offers, "attack_guardian").every(({ move }) => move.space !== from);
    if (isHome) choices.push([{ type: "garrison", player: mover, space: from, present }, true]);
  }
  const flight = choices.map(([move]) => move).find((move) => move.type === "fly");
  const sheet = { onTaken: () => setPicked([]), onClose: () => setOpened(false) };

  return (
    <>
      <p class="g-prompt">
        <Marker player={mover ?? active} />{" "}
        {mover ? t("pick_destination") : t("pick_shield", { name: session.nameOf(active) })}
      </p>
      <Field
        picked={[from, to]}
        inviting={
          mover ? reached.flatMap((o) => o.move.path.slice(-1)) : printed.spaces.filter(unturned)
        }
        onPick={pick}
      />
      {choices.length > 0 && (
        <InView what={`${from} ${to}`}>
          {choices.map(([move, open], at) => (
            <button
              type="button"
              key={JSON.stringify(move)}
              class={open ? (at === 0 ? "primary" : "") : "dim"}
              onClick={() => {
                setPicked([]);
                enter(move, { seen });
              }}
            >
              {moveButton(move)}
            </button>
          ))}
          <button type="button" class="dim" onClick={() => setOpened(true)}>
            {t(flight ? "name_flyers" : "other_options")}
          </button>
        </InView>
      )}
      {isOpened && flight && <Flyers move={flight} {...sheet} />}
      {isOpened && from && mover && !to && <OtherOptions player={mover} space={from} {...sheet} />}
    </>
  );
}

/** The open ways to walk and to fly there; failing those, a closed one, to learn why. */
function waysTo(offers: Offer[], player: Seat, from: Space, to: Space): Choice[] {
  return (["march", "fly"] as const).flatMap((type): Choice[] => {
    const ways = offersOf(offers, type).filter(
      ({ move: { path } }) => path[0] === from && path.at(-1) === to,
    );
    // The space crossed is where a walker would retreat to. For a flight it makes no difference.
    const open = ways.filter(isOpen).slice(0, type === "fly" ? 1 : undefined);
    if (open.length > 0) return open.map(({ move }) => [{ type, player, path: move.path }, true]);
    const tried = ways[0] ? [ways[0].move.path] : plainPaths(from, to);
    return tried.map((path) => [{ type, player, path }, false]);
  });
}

function inPlace(offers: Offer[], player: Seat, space: Space): Choice[] {
  const attacks = offersOf(offers, "attack_guardian").filter(({ move }) => move.space === space);
  const arrivals = offersOf(offers, "reinforce").filter(({ move }) => move.path.at(-1) === space);
  const bySource = new Map<unknown, Choice>();
  for (const offer of arrivals.toSorted((a, b) => Number(isOpen(a)) - Number(isOpen(b)))) {
    const { path } = offer.move;
    bySource.set(path[0], [{ type: "reinforce", player, path }, isOpen(offer)]);
  }
  return [
    [{ type: "stay", player, space }, true],
    ...attacks.map((offer): Choice => [offer.move, isOpen(offer)]),
    ...bySource.values(),
  ];
}
