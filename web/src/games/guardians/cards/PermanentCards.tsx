import { useState } from "preact/hooks";
import { Button, Row } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { Sheet } from "../../../ui/Sheet";
import {
  cardName,
  cardOf,
  enemyOf,
  type GuardiansState,
  playerOf,
  printed,
  SEATS,
  type Seat,
  type Space,
  useGuardians,
} from "../model";
import { useEnterAndClose } from "../useEnterAndClose";
import { t } from "../words";
import { CardNote } from "./CardPicker";
import { reminderOf, textOf } from "./cardText";

export interface OwnedCard {
  card: string;
  player: Seat;
}

const TIMINGS: Partial<Record<GuardiansState["phase"], string[]>> = {
  organise: ["draw", "organise", "up_cards"],
  movement: ["movement"],
  settlement: ["settlement"],
};

/** Cards that stay in play between turns. `column` filters those on Strongholds. */
export function permanentCards(state: GuardiansState, column = ""): OwnedCard[] {
  const ofPlayers = SEATS.flatMap((player) => {
    const { guardian, accessories = [] } = playerOf(state, player);
    return [guardian, ...accessories].map((card) => ({ card, player }));
  });
  const attached = Object.entries(state.strongholds)
    .filter(([space]) => space.startsWith(column))
    .flatMap(([space, { upgrade, downgrade }]) => [
      { card: upgrade, player: printed.side_of[space as Space] },
      { card: downgrade, player: enemyOf(printed.side_of[space as Space]) },
    ]);
  return [...ofPlayers, ...attached].filter((owned): owned is OwnedCard => Boolean(owned.card));
}

/** Abilities that the players must apply by hand in this phase. */
export function Reminders() {
  const { state } = useGuardians();
  const timings = [...(TIMINGS[state.phase] ?? []), "any_time"];
  const due = permanentCards(state).filter(({ card, player }) => {
    const { when = "", code } = textOf(card, cardOf(card, state))?.reminder ?? {};
    if (code === "deck" && playerOf(state, player).deck === null) return false;
    const hasDrawn = when !== "draw" || playerOf(state, player).draw;
    return timings.includes(when) && hasDrawn;
  });
  return due.map((owned, index) => <OwnedCardRow key={index} {...owned} />);
}

export function Accessories() {
  const { state } = useGuardians();
  return SEATS.flatMap((player) =>
    (playerOf(state, player).accessories ?? []).map((card, index) => (
      <OwnedCardRow key={`${player} ${index}`} card={card} player={player} hidesReminder />
    )),
  );
}

/** A card in play and its reminder. By default, a tap opens the card. */
export function OwnedCardRow(props: OwnedCard & { hidesReminder?: boolean; onClick?: () => void }) {
  const { state } = useGuardians();
  const [isOpen, setOpen] = useState(false);
  const { card, player, hidesReminder, onClick } = props;
  const reminder = !hidesReminder && reminderOf(card, cardOf(card, state));
  return (
    <>
      <Row
        lead={<Marker player={player} />}
        note={reminder && <i class="g-caveat">{t("by_hand", { reminder })}</i>}
        onClick={onClick ?? (() => setOpen(true))}
      >
        {cardName(card, state)}
      </Row>
      {isOpen && <CardSheet card={card} player={player} onClose={() => setOpen(false)} />}
    </>
  );
}

function CardSheet({ card: id, player, onClose }: OwnedCard & { onClose: () => void }) {
  const { state, writer } = useGuardians();
  const card = cardOf(id, state);
  const { accessories = [] } = playerOf(state, player);
  const discard = async () => {
    const value = accessories.toSpliced(accessories.indexOf(id), 1);
    const key = `players.${player}.accessories`;
    if (await writer.adjust([{ op: "set", key, value }], cardName(id, state))) onClose();
  };
  return (
    <Sheet title={cardName(id, state)} onClose={onClose}>
      <small>{card && <CardNote id={id} card={card} />}</small>
      <UseAbilityButton card={id} player={player} onClose={onClose} />
      {accessories.includes(id) && <Button onClick={discard}>{t("leaves_play")}</Button>}
    </Sheet>
  );
}

export function isUsable(id: string, state: GuardiansState): boolean {
  const card = cardOf(id, state);
  const paysOnce = ["spell", "hand_item", "creature_item"].includes(card?.kind ?? "");
  return Boolean(textOf(id, card)?.usable) && !paysOnce;
}

export function UseAbilityButton({ card, player, onClose }: OwnedCard & { onClose: () => void }) {
  const { state } = useGuardians();
  const play = useEnterAndClose(onClose);
  if (!isUsable(card, state)) return null;
  return (
    <Button onClick={() => play({ type: "use_ability", player, card })}>{t("use_ability")}</Button>
  );
}
