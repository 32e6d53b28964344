import { useState } from "preact/hooks";
import { Row } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { CardPicker } from "../cards/CardPicker";
import { textOf } from "../cards/cardText";
import { type Held, HeldRow, isUsable, lasting } from "../cards/InForce";
import {
  type Combat,
  cardName,
  cardOf,
  enemyOf,
  type GuardiansState,
  playerOf,
  SEATS,
  type Seat,
  useGuardians,
} from "../model";
import { t } from "../words";

/** The moments at which a creature's reminder matters wherever it stands. */
const THROUGHOUT = ["in_play", "bribe", "channeling", "count", "after_combat"];
const IN_COMBAT = [...THROUGHOUT, "combat_start", "match_up", "ranged", "command"];

type Due = Held & { fighter?: string };

/** What the table must do itself just now. A tap opens the creature on which to enter it. */
export function ByHand({ combat, onPick }: { combat: Combat; onPick: (fighter: string) => void }) {
  const { state } = useGuardians();
  const { turn, spaces } = state.by_hand ?? { turn: 0, spaces: [] };
  if (state.turn < turn || (state.turn === turn && spaces.includes(combat.space))) {
    return <p class="g-caveat">{t("all_by_hand")}</p>;
  }
  const fighting = (player: Seat) =>
    combat.bout?.fighters.findLast((id) => combat.fighters[id]?.player === player);
  return dueIn(combat, state).map(({ fighter, ...held }, at) => {
    const id =
      isUsable(held.card, state) && !fighter ? undefined : (fighter ?? fighting(held.player));
    return <HeldRow key={at} {...held} onClick={id ? () => onPick(id) : undefined} />;
  });
}

function dueIn(combat: Combat, state: GuardiansState): Due[] {
  const when = (card: string) => textOf(card, cardOf(card, state))?.reminder?.when ?? "";
  const creatures = Object.entries(combat.fighters).flatMap(([fighter, each]) => {
    const { card, player, role, fate } = each;
    const moments = [
      ...THROUGHOUT,
      combat.bout?.fighters.includes(fighter) && "match_up",
      combat.bout?.shooters.includes(fighter) && "ranged",
      role === "command" && !combat.commands[player]?.dispelled && "command",
    ];
    const isDue = role !== "guardian" && fate !== "bribed" && moments.includes(when(card));
    return isDue ? { card, player, fighter } : [];
  });
  const commands = SEATS.flatMap((player) => {
    const command = combat.commands[player];
    const isCard = command && cardOf(command.card, state)?.kind !== "creature";
    return isCard && !command.dispelled ? { card: command.card, player } : [];
  });
  const played = [...commands, ...Object.values(combat.played).filter((each) => !each.dispelled)];
  const terrain = state.terrain[combat.space];
  const standing = [
    ...lasting(state, combat.space[0]).filter(({ card }) => when(card) !== "command"),
    ...SEATS.map((player) => {
      const stack = playerOf(state, player).stacks[combat.space];
      return { card: (stack?.shield === "bearer" && stack.bearer) || "", player };
    }),
    ...(terrain ? [{ card: terrain.card, player: terrain.owner }] : []),
  ];
  const isOffered = (card: string) =>
    isUsable(card, state) && !when(card) && cardOf(card, state)?.kind !== "accessory";
  return [
    ...creatures,
    ...played.filter(({ card }) => when(card)).map(({ card, player }) => ({ card, player })),
    ...standing.filter(({ card }) => IN_COMBAT.includes(when(card)) || isOffered(card)),
  ];
}

/** The Spells and items of this combat. */
export function Played({ combat }: { combat: Combat }) {
  const { state, enter } = useGuardians();
  return Object.entries(combat.played).map(([key, { card, player, dispelled }]) => (
    <Row
      key={key}
      dim={dispelled}
      lead={<Marker player={player} />}
      note={t(dispelled ? "dispelled_note" : "command_note")}
      onClick={() =>
        enter({
          type: "play_card",
          player: dispelled ? player : enemyOf(player),
          card: "dispel_magic",
        })
      }
    >
      {cardName(card, state)}
    </Row>
  ));
}

/** A Standard Bearer is placed with one tap, and named when its ability first matters. */
export function Bearers({ combat: { space } }: { combat: Combat }) {
  const { session, state, drafts } = useGuardians();
  const [naming, setNaming] = useState<Seat | null>(null);
  const unnamed = SEATS.filter((seat) => {
    const stack = playerOf(state, seat).stacks[space];
    return stack?.shield === "bearer" && !stack.bearer;
  });
  const name = async (value: string) => {
    const key = `players.${naming}.stacks.${space}.bearer`;
    if (await drafts.adjust([{ op: "set", key, value }], cardName(value, state))) setNaming(null);
  };
  const title = (seat: Seat) => t("which_bearer", { name: session.nameOf(seat) });
  return (
    <>
      {unnamed.map((seat) => (
        <Row
          key={seat}
          lead={<Marker player={seat} />}
          note={<i class="g-caveat">{t("bearer_note")}</i>}
          onClick={() => setNaming(seat)}
        >
          {title(seat)}
        </Row>
      ))}
      {naming && (
        <CardPicker
          title={title(naming)}
          kinds={["bearer"]}
          onPick={name}
          onClose={() => setNaming(null)}
        />
      )}
    </>
  );
}
