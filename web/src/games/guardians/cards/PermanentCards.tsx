import { useState } from "preact/hooks";
import { Button, Row } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import {
  cardName,
  cardOf,
  enemyOf,
  type GuardiansState,
  type OwnedCard,
  playerOf,
  printed,
  SEATS,
  type Space,
  upgradesOf,
  useGuardians,
} from "../model";
import { useEnterAndClose } from "../useEnterAndClose";
import { t } from "../words";
import { CardNote } from "./CardPicker";
import { abilityLabel, reminderAt, textOf, usesOlderTexts } from "./cardText";

const TIMINGS: Partial<Record<GuardiansState["phase"], string[]>> = {
  organise: ["draw", "organise", "up_cards"],
  movement: ["movement"],
  settlement: ["settlement"],
};

// These matter only if the deck is counted.
const DECK_REMINDERS = ["deck", "tes_let_leader_with_foresight"];

/** Cards that stay in play between turns. `column` filters those on Strongholds. */
export function permanentCards(state: GuardiansState, column = ""): OwnedCard[] {
  const ofPlayers = SEATS.flatMap((player) => {
    const { guardian, accessories = [] } = playerOf(state, player);
    return [guardian, ...accessories].map((card) => ({ card, player }));
  });
  const attached = Object.entries(state.strongholds)
    .filter(([space]) => space.startsWith(column))
    .flatMap(([space, stronghold]) => [
      ...upgradesOf(stronghold).map((card) => ({ card, player: printed.side_of[space as Space] })),
      { card: stronghold.downgrade, player: enemyOf(printed.side_of[space as Space]) },
    ]);
  return [...ofPlayers, ...attached].filter((owned): owned is OwnedCard => Boolean(owned.card));
}

/** Abilities that the players must apply by hand in this phase. */
export function Reminders() {
  const { state } = useGuardians();
  const timings = [...(TIMINGS[state.phase] ?? []), "any_time"];
  const due = [...permanentCards(state), ...Object.values(state.effects ?? {})].filter(
    ({ card, player }) => {
      const { when = "", code } = reminderAt(card, state) ?? {};
      if (DECK_REMINDERS.includes(code ?? "") && playerOf(state, player).deck === null)
        return false;
      const hasDrawn = when !== "draw" || playerOf(state, player).draw;
      return timings.includes(when) && hasDrawn;
    },
  );
  return (
    <>
      {usesOlderTexts(state) && <p class="g-caveat">{t("older_texts")}</p>}
      {due.map(({ card, player }, index) => (
        <OwnedCardRow key={index} card={card} player={player} />
      ))}
    </>
  );
}

/** Reminders for creatures that act outside combat. Nobody has entered them, so list them all. */
export function HiddenCardReminders() {
  const { state } = useGuardians();
  const due = Object.entries(printed.cards).flatMap(([id, { kind }]) => {
    const reminder = kind === "creature" && reminderAt(id, state);
    return reminder && TIMINGS[state.phase]?.includes(reminder.when) ? { id, ...reminder } : [];
  });
  if (due.length === 0) return null;
  return (
    <details>
      <summary>{t("hidden_reminders")}</summary>
      {due.map(({ id, code }) => (
        <p key={id}>
          <b>{cardName(id, state)}</b> <small>{term("reminder", code)}</small>
        </p>
      ))}
    </details>
  );
}

/** The effects that outlast a combat. */
export function LastingEffects() {
  const { state } = useGuardians();
  return Object.entries(state.effects ?? {})
    .filter(([, { part, until }]) => part != null && until !== "combat" && until !== "match_up")
    .map(([key, { card, player, until, space, named }]) => (
      <OwnedCardRow
        key={key}
        card={card}
        player={player}
        effect={key}
        note={[space, named && cardName(named, state, ""), term("until", until)]
          .filter(Boolean)
          .join(" · ")}
      />
    ));
}

export function Accessories() {
  const { state } = useGuardians();
  return SEATS.flatMap((player) =>
    (playerOf(state, player).accessories ?? []).map((card, index) => {
      const tokens = playerOf(state, player).tokens?.[card];
      const note = tokens ? t("tokens", { tokens }) : "";
      return <OwnedCardRow key={`${player} ${index}`} card={card} player={player} note={note} />;
    }),
  );
}

/** `effect` is the key of the card's lasting effect. */
type CardInPlay = OwnedCard & { effect?: string };

/** A card in play, with a `note` or else its reminder. By default, a tap opens the card. */
export function OwnedCardRow(props: CardInPlay & { note?: string; onClick?: () => void }) {
  const { state } = useGuardians();
  const [isOpen, setOpen] = useState(false);
  const { card, player, note, onClick } = props;
  const code = reminderAt(card, state)?.code;
  const reminder = code && term("reminder", code);
  return (
    <>
      <Row
        lead={<Marker player={player} />}
        note={note ?? (reminder && <i class="g-caveat">{t("by_hand", { reminder })}</i>)}
        onClick={onClick ?? (() => setOpen(true))}
      >
        {cardName(card, state)}
      </Row>
      {isOpen && <CardSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function CardSheet({ card: id, player, effect, onClose }: CardInPlay & { onClose: () => void }) {
  const { state, writer } = useGuardians();
  const card = cardOf(id, state);
  const { accessories = [] } = playerOf(state, player);
  const discard = async () => {
    const value = accessories.toSpliced(accessories.indexOf(id), 1);
    const key = `players.${player}.accessories`;
    const edit = effect
      ? ({ op: "remove", key: `effects.${effect}` } as const)
      : ({ op: "set", key, value } as const);
    if (await writer.adjust([edit], cardName(id, state))) onClose();
  };
  return (
    <Sheet title={cardName(id, state)} onClose={onClose}>
      <small>{card && <CardNote id={id} card={card} />}</small>
      <UseAbilityButton card={id} player={player} onClose={onClose} />
      {(effect || accessories.includes(id)) && (
        <Button onClick={discard}>{t("leaves_play")}</Button>
      )}
    </Sheet>
  );
}

export function isUsable(id: string, state: GuardiansState): boolean {
  const card = cardOf(id, state);
  const paysOnce = ["spell", "hand_item", "creature_item"].includes(card?.kind ?? "");
  const text = textOf(id, card);
  // An optional ability has its own button, except in a turn from an older release.
  const hasButton = text?.optional && !usesOlderTexts(state);
  return Boolean(text?.usable) && !paysOnce && !hasButton;
}

export function UseAbilityButton({ card, player, onClose }: OwnedCard & { onClose: () => void }) {
  const { state } = useGuardians();
  const play = useEnterAndClose(onClose);
  if (!isUsable(card, state)) return null;
  return (
    <Button onClick={() => play({ type: "use_ability", player, card })}>
      {abilityLabel(card, state)}
    </Button>
  );
}
