import { currentReminder } from "../cards/cardText";
import { isUsable, OwnedCardRow, permanentCards } from "../cards/PermanentCards";
import {
  type Combat,
  cardOf,
  enemyOf,
  type GuardiansState,
  type OwnedCard,
  playerOf,
  SEATS,
  type Seat,
  useGuardians,
} from "../model";
import { t } from "../words";

/** A creature's reminder with one of these timings is shown throughout the combat. */
const ALWAYS_DUE = ["in_play", "bribe", "channeling", "count", "after_combat"];
const IN_COMBAT = [...ALWAYS_DUE, "combat_start", "match_up", "ranged", "command", "any_time"];

type DueCard = OwnedCard & { fighter?: string };

/** Abilities that the players must apply by hand now. A tap opens the affected creature. */
export function CombatReminders(props: { combat: Combat; onPick: (fighter: string) => void }) {
  const { combat, onPick } = props;
  const { state } = useGuardians();
  const { turn, spaces } = state.by_hand ?? { turn: 0, spaces: [] };
  if (state.turn < turn || (state.turn === turn && spaces.includes(combat.space))) {
    return <p class="g-caveat">{t("all_by_hand")}</p>;
  }
  return findDueCards(combat, state).map((due, index) => {
    const id = findTarget(due, combat, state);
    const onClick = id ? () => onPick(id) : undefined;
    return <OwnedCardRow key={index} card={due.card} player={due.player} onClick={onClick} />;
  });
}

/** The creature on which to enter what a reminder asks for. */
function findTarget({ card, player, fighter }: DueCard, combat: Combat, state: GuardiansState) {
  const newest = (ids: string[] | undefined, seat: Seat) =>
    ids?.findLast((id) => combat.fighters[id]?.player === seat);
  const { fighters, shooters } = combat.bout ?? {};
  if (isUsable(card, state) && !fighter) return undefined;
  return {
    itself: fighter ?? newest(fighters, player),
    own: newest(fighters, player),
    enemy: newest(fighters, enemyOf(player)),
    enemy_shooter: newest(shooters, enemyOf(player)),
  }[currentReminder(card, state)?.on ?? "itself"];
}

function findDueCards(combat: Combat, state: GuardiansState): DueCard[] {
  const timingOf = (card: string) => currentReminder(card, state)?.when ?? "";
  const creatures = Object.entries(combat.fighters).flatMap(([fighter, creature]) => {
    const { card, player, role, fate } = creature;
    const timings = [
      ...ALWAYS_DUE,
      combat.bout?.fighters.includes(fighter) && "match_up",
      combat.bout?.shooters.includes(fighter) && "ranged",
      role === "command" && !combat.commands[player]?.dispelled && "command",
    ];
    const isDue = role !== "guardian" && fate !== "bribed" && timings.includes(timingOf(card));
    return isDue ? { card, player, fighter } : [];
  });
  const commands = SEATS.flatMap((player) => {
    const command = combat.commands[player];
    const isCard = command && cardOf(command.card, state)?.kind !== "creature";
    return isCard && !command.dispelled ? { card: command.card, player } : [];
  });
  const played = [...commands, ...Object.values(combat.played).filter((play) => !play.dispelled)];
  const terrain = state.terrain[combat.space];
  const permanent = [
    ...permanentCards(state, combat.space[0]).filter(({ card }) => timingOf(card) !== "command"),
    ...SEATS.map((player) => {
      const stack = playerOf(state, player).stacks[combat.space];
      return { card: (stack?.shield === "bearer" && stack.bearer) || "", player };
    }),
    ...(terrain ? [{ card: terrain.card, player: terrain.owner }] : []),
  ];
  return [
    ...creatures,
    ...played.filter(({ card }) => timingOf(card)).map(({ card, player }) => ({ card, player })),
    ...permanent.filter(({ card }) => IN_COMBAT.includes(timingOf(card))),
  ];
}
