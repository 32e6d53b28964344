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
import { CardNote } from "./CardNote";
import { abilityLabel, currentReminder, textOf, usesOlderTexts } from "./cardText";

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
  const code = currentReminder(card, state)?.code;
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

/** Whether the card's sheet has a button to use its ability. */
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
