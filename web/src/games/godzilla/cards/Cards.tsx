import { useState } from "preact/hooks";
import type { Offer } from "../../../api/types";
import { useOffers } from "../../../table/session/offers";
import { Button, Collapsible } from "../../../ui/controls";
import { Icon } from "../../../ui/Icon";
import { IconValue } from "../icons";
import {
  cardName,
  deckOf,
  describeEffects,
  type Face,
  isIllegal,
  playerOf,
  useGodzilla,
} from "../model";
import { t } from "../words";
import { CardForm } from "./CardForm";
import { type Use, VALUES } from "./faces";

const MAX_JUDGED = 20;

export function CardTile(props: { id: string; face: Face; dim?: boolean; onClick: () => void }) {
  const { id, face, dim, onClick } = props;
  const { state } = useGodzilla();
  const text = [face.barrage && t("barrage"), describeEffects(face.effects)].filter(Boolean);
  return (
    <Button class="clash-card" dim={dim} onClick={onClick}>
      <span>{cardName(id, state)}</span>
      <IconValue of="energy" label={t("cost")} value={face.cost} />
      <small>
        {VALUES.map(
          (key) =>
            face[key] > 0 && <IconValue key={key} of={key} label={t(key)} value={face[key]} />,
        )}
        {(["momentum", "enhancement"] as const).map(
          (key) => face[key] && <IconValue key={key} of={key} label={t(key)} />,
        )}
        {face.head && <IconValue of="awakening" label={t("head")} />}
        {text.join(", ")}
      </small>
    </Button>
  );
}

/** A player's cards in the box, and the offers to play them. */
export function useDeck(player: string, filter: (face: Face) => boolean = () => true) {
  const { state } = useGodzilla();
  const deck = deckOf(state, playerOf(state, player).kaiju).filter(([, face]) => filter(face));
  const judged = deck.slice(0, MAX_JUDGED).map(([id]) => id);
  return { deck, offers: useOffers(player, { cards: judged }) };
}

interface Props {
  player: string;
  use: Use;
  deck: [string, Face][];
  offers: (Offer & { move: { card?: string | null } })[];
  /** The move includes the face, so it stays valid if the card's first play is removed. */
  onPlay: (card: string, face: Face) => Promise<boolean>;
}

export function Cards({ player, use, deck, offers, onPlay }: Props) {
  const { state } = useGodzilla();
  const [adding, setAdding] = useState(false);
  const lacksValues = ([, face]: [string, Face]) => Boolean(face.read_for) && face.read_for !== use;
  const tile = ([id, face]: [string, Face]) => (
    <CardTile
      key={id}
      id={id}
      face={face}
      dim={isIllegal(offers.find((offer) => offer.move.card === id))}
      onClick={() => onPlay(id, face)}
    />
  );
  return (
    <>
      <div class="pairs clash-cards">
        {deck.filter((card) => !lacksValues(card)).map(tile)}
        <Button class="clash-new-card" onClick={() => setAdding(true)}>
          <Icon name="plus" />
          {t("new_card")}
        </Button>
      </div>
      {deck.some(lacksValues) && (
        <Collapsible title={t(`unread_for_${use}`)}>
          <div class="pairs clash-cards">{deck.filter(lacksValues).map(tile)}</div>
        </Collapsible>
      )}
      {adding && (
        <CardForm
          kaiju={playerOf(state, player).kaiju}
          use={use}
          action={t("play_it")}
          onDone={onPlay}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
