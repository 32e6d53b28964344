import { useState } from "preact/hooks";
import { Row } from "../../../ui/controls";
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
import { useEntering } from "../useEntering";
import { t } from "../words";
import { CardNote } from "./CardPicker";
import { reminderOf, textOf } from "./cardText";

export interface Held {
  card: string;
  player: Seat;
}

const MOMENTS: Partial<Record<GuardiansState["phase"], string[]>> = {
  organise: ["draw", "organise", "up_cards"],
  movement: ["movement"],
  settlement: ["settlement"],
};

/** The cards that stay from turn to turn. With a `column`, only the Strongholds' cards in it. */
export function lasting(state: GuardiansState, column = ""): Held[] {
  const beside = SEATS.flatMap((player) => {
    const { guardian, accessories = [] } = playerOf(state, player);
    return [guardian, ...accessories].map((card) => ({ card, player }));
  });
  const attached = Object.entries(state.strongholds)
    .filter(([space]) => space.startsWith(column))
    .flatMap(([space, { upgrade, downgrade }]) => [
      { card: upgrade, player: printed.side_of[space as Space] },
      { card: downgrade, player: enemyOf(printed.side_of[space as Space]) },
    ]);
  return [...beside, ...attached].filter((each): each is Held => Boolean(each.card));
}

/** What the table must do itself in this phase. */
export function Reminders() {
  const { state } = useGuardians();
  const moments = [...(MOMENTS[state.phase] ?? []), "any_time"];
  const due = lasting(state).filter(({ card, player }) => {
    const { when = "", code } = textOf(card, cardOf(card, state))?.reminder ?? {};
    if (code === "deck" && playerOf(state, player).deck === null) return false;
    const hasDrawn = when !== "draw" || playerOf(state, player).draw;
    return moments.includes(when) && hasDrawn;
  });
  return due.map((each, at) => <HeldRow key={at} {...each} />);
}

export function Accessories() {
  const { state } = useGuardians();
  return SEATS.flatMap((player) =>
    (playerOf(state, player).accessories ?? []).map((card, at) => (
      <HeldRow key={`${player} ${at}`} card={card} player={player} isQuiet />
    )),
  );
}

/** A card in play, with its reminder. It opens the card, unless there is a better way to go on. */
export function HeldRow(props: Held & { isQuiet?: boolean; onClick?: () => void }) {
  const { state } = useGuardians();
  const [isOpen, setOpen] = useState(false);
  const { card, player, isQuiet, onClick } = props;
  const reminder = !isQuiet && reminderOf(card, cardOf(card, state));
  return (
    <>
      <Row
        lead={<Marker player={player} />}
        note={reminder && <i class="g-caveat">{t("by_hand", { reminder })}</i>}
        onClick={onClick ?? (() => setOpen(true))}
      >
        {cardName(card, state)}
      </Row>
      {isOpen && <HeldCard card={card} player={player} onClose={() => setOpen(false)} />}
    </>
  );
}

function HeldCard({ card: id, player, onClose }: Held & { onClose: () => void }) {
  const { state, drafts } = useGuardians();
  const card = cardOf(id, state);
  const { accessories = [] } = playerOf(state, player);
  const discard = async () => {
    const value = accessories.toSpliced(accessories.indexOf(id), 1);
    const key = `players.${player}.accessories`;
    if (await drafts.adjust([{ op: "set", key, value }], cardName(id, state))) onClose();
  };
  return (
    <Sheet title={cardName(id, state)} onClose={onClose}>
      <small>{card && <CardNote id={id} card={card} />}</small>
      <UseButton card={id} player={player} onClose={onClose} />
      {accessories.includes(id) && (
        <button type="button" onClick={discard}>
          {t("leaves_play")}
        </button>
      )}
    </Sheet>
  );
}

export function isUsable(id: string, state: GuardiansState): boolean {
  const card = cardOf(id, state);
  const paysOnce = ["spell", "hand_item", "creature_item"].includes(card?.kind ?? "");
  return Boolean(textOf(id, card)?.usable) && !paysOnce;
}

export function UseButton({ card, player, onClose }: Held & { onClose: () => void }) {
  const { state } = useGuardians();
  const play = useEntering(onClose);
  if (!isUsable(card, state)) return null;
  return (
    <button type="button" onClick={() => play({ type: "use_ability", player, card })}>
      {t("use_ability")}
    </button>
  );
}
