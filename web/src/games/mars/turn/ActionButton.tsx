import { descriptionOf } from "../cards/descriptions";
import { pictureOf } from "../icons/notation";
import { Signs } from "../icons/Signs";
import { hasWords, type Sign } from "../icons/signs";
import { cardName, findCard, type Player, useMars } from "../model";

function actionOf(id: string, me: Player): Sign | undefined {
  const card = findCard(id, me);
  if (!card) return undefined;
  const action = descriptionOf(card).find(({ code }) => code === "line_action")?.facts.what;
  const picture = action ? pictureOf(action, card.holds ?? undefined) : undefined;
  return picture && !hasWords(picture) ? picture : undefined;
}

interface Props {
  card: string;
  me: Player;
  dim: boolean;
  /** Among many, there is room only for its name. */
  isCrowded: boolean;
  onClick: () => void;
}

export function ActionButton({ card, me, dim, isCrowded, onClick }: Props) {
  const { state } = useMars();
  const picture = !isCrowded && actionOf(card, me);
  const held = me.cards[card]?.resources;
  return (
    <button type="button" class={dim ? "card-action dim" : "card-action"} onClick={onClick}>
      <span>
        <span>{cardName(card, state)}</span>
        {picture && <Signs of={[picture]} />}
      </span>
      {held ? <b>{held}</b> : null}
    </button>
  );
}
