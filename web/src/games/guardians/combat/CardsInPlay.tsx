import { useState } from "preact/hooks";
import { Row } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { CardMovePicker, CardPicker } from "../cards/CardPicker";
import {
  type Combat,
  cardName,
  enemyOf,
  type GuardiansMove,
  playerOf,
  SEATS,
  type Seat,
  useGuardians,
} from "../model";
import { t } from "../words";

/** The command cards, Spells and items of this combat. A tap dispels one, or cancels that. */
export function PlayedCards({ combat }: { combat: Combat }) {
  const { state, enter } = useGuardians();
  const plays = [
    ...SEATS.flatMap((player) => {
      const command = combat.commands[player];
      return command ? { ...command, player, isCommand: true } : [];
    }),
    ...Object.values(combat.played).map((play) => ({ ...play, isCommand: false })),
  ];
  return plays.map(({ card, player: owner, dispelled, isCommand }, index) => {
    const player = dispelled ? owner : enemyOf(owner);
    const dispel: GuardiansMove = isCommand
      ? { type: "dispel", player, owner }
      : { type: "play_card", player, card: "dispel_magic" };
    return (
      <Row
        key={`${isCommand} ${card} ${index}`}
        dim={dispelled}
        lead={<Marker player={owner} />}
        note={t(dispelled ? "dispelled_note" : "command_note")}
        onClick={() => enter(dispel)}
      >
        {isCommand && `${t("command")}: `}
        {cardName(card, state)}
      </Row>
    );
  });
}

/** Each area attack stays listed, so that players can enter what it hit in a hand. */
export function AreaAttacks({ combat }: { combat: Combat }) {
  const { session, state } = useGuardians();
  const [hit, setHit] = useState<{ victim: Seat; strength: number } | null>(null);
  const typed = SEATS.flatMap((player) => {
    const strength = combat.areas[player];
    return strength === undefined ? [] : { player, strength, hits: [enemyOf(player)], card: "" };
  });
  return (
    <>
      {[...Object.values(combat.blasts), ...typed].flatMap(
        ({ player, card, strength, hits }, index) =>
          hits.map((victim) => (
            <Row
              key={`${index} ${victim}`}
              lead={<Marker player={player} />}
              note={t("area_note", { name: playerOf(state, victim).name })}
              onClick={() => setHit({ victim, strength })}
            >
              {t("area_attack")} {strength} {card && `· ${cardName(card, state)}`}
            </Row>
          )),
      )}
      {hit && (
        <CardMovePicker
          title={t("whose_creature", { name: session.nameOf(hit.victim) })}
          kinds={["creature"]}
          owner={hit.victim}
          likely={(card) => (card.vitality ?? 0) <= hit.strength}
          moveFor={(card) => ({ type: "show_unplayed", player: hit.victim, card })}
          onClose={() => setHit(null)}
        />
      )}
    </>
  );
}

/** A Standard Bearer is placed without a name, so ask for it in its first combat. */
export function UnnamedBearers({ combat: { space } }: { combat: Combat }) {
  const { session, state, writer } = useGuardians();
  const [naming, setNaming] = useState<Seat | null>(null);
  const unnamed = SEATS.filter((seat) => {
    const stack = playerOf(state, seat).stacks[space];
    return stack?.shield === "bearer" && !stack.bearer;
  });
  const name = async (value: string) => {
    const key = `players.${naming}.stacks.${space}.bearer`;
    if (await writer.adjust([{ op: "set", key, value }], cardName(value, state))) setNaming(null);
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
