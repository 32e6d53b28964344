import { useState } from "preact/hooks";
import type { Offer } from "../../../api/types";
import { useOffers } from "../../../table/session/offers";
import { Icon } from "../../../ui/Icon";
import { Figure } from "../icons";
import {
  cardName,
  deckOf,
  describeEffects,
  type Face,
  isClosed,
  playerOf,
  useGodzilla,
} from "../model";
import { t } from "../words";
import { CardForm } from "./CardForm";
import { type Use, VALUES } from "./faces";

const MOST_JUDGED = 20;

export function CardTile(props: { id: string; face: Face; dim?: boolean; onClick: () => void }) {
  const { id, face, dim, onClick } = props;
  const { state } = useGodzilla();
  const text = [face.barrage && t("barrage"), describeEffects(face.effects)].filter(Boolean);
  return (
    <button type="button" class={dim ? "clash-card dim" : "clash-card"} onClick={onClick}>
      <span>{cardName(id, state)}</span>
      <Figure of="energy" label={t("cost")} value={face.cost} />
      <small>
        {VALUES.map(
          (of) => face[of] > 0 && <Figure key={of} of={of} label={t(of)} value={face[of]} />,
        )}
        {(["momentum", "enhancement"] as const).map(
          (of) => face[of] && <Figure key={of} of={of} label={t(of)} />,
        )}
        {face.head && <Figure of="awakening" label={t("head")} />}
        {text.join(", ")}
      </small>
    </button>
  );
}

/** A player's cards that the box knows, and the server's verdicts on their moves. */
export function useDeck(player: string, keep: (face: Face) => boolean = () => true) {
  const { state } = useGodzilla();
  const deck = deckOf(state, playerOf(state, player).kaiju).filter(([, face]) => keep(face));
  const judged = deck.slice(0, MOST_JUDGED).map(([id]) => id);
  return { deck, offers: useOffers(player, { cards: judged }) };
}

interface Props {
  player: string;
  use: Use;
  deck: [string, Face][];
  offers: (Offer & { move: { card?: string | null } })[];
  /** The face always goes with the move, which then stands even if its first play is removed. */
  onPlay: (card: string, face: Face) => Promise<boolean>;
}

export function Cards({ player, use, deck, offers, onPlay }: Props) {
  const { state } = useGodzilla();
  const [adding, setAdding] = useState(false);
  const isUnread = ([, face]: [string, Face]) => Boolean(face.read_for) && face.read_for !== use;
  const tile = ([id, face]: [string, Face]) => (
    <CardTile
      key={id}
      id={id}
      face={face}
      dim={isClosed(offers.find((offer) => offer.move.card === id))}
      onClick={() => onPlay(id, face)}
    />
  );
  return (
    <>
      <div class="pairs clash-cards">
        {deck.filter((card) => !isUnread(card)).map(tile)}
        <button type="button" class="clash-new" onClick={() => setAdding(true)}>
          <Icon name="plus" />
          {t("new_card")}
        </button>
      </div>
      {deck.some(isUnread) && (
        <details>
          <summary>{t(`unread_for_${use}`)}</summary>
          <div class="pairs clash-cards">{deck.filter(isUnread).map(tile)}</div>
        </details>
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
