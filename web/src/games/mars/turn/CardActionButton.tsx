import { Button } from "../../../ui/controls";
import { descriptionOf } from "../cards/descriptions";
import { hasText, type Picture } from "../icons/elements";
import { Pictures } from "../icons/Pictures";
import { pictureOf } from "../icons/phrases";
import { cardName, findCard, type Player, useMars } from "../model";
import { t } from "../words";

function actionPicture(id: string, me: Player): Picture | undefined {
  const card = findCard(id, me);
  if (!card) return undefined;
  const action = descriptionOf(card).find(({ code }) => code === "line_action")?.facts.what;
  const picture = action ? pictureOf(action, card.holds ?? undefined) : undefined;
  return picture && !hasText(picture) ? picture : undefined;
}

interface Props {
  card: string;
  me: Player;
  dim: boolean;
  /** With many actions, there is room only for the card's name. */
  isCrowded: boolean;
  onClick: () => void;
}

export function CardActionButton({ card, me, dim, isCrowded, onClick }: Props) {
  const { state } = useMars();
  const isUsed = me.used_actions.includes(card);
  const picture = !isCrowded && !isUsed && actionPicture(card, me);
  const holdsResources = Boolean(findCard(card, me)?.holds);
  return (
    <Button
      class={isUsed ? "card-action used" : "card-action"}
      dim={dim || isUsed}
      onClick={onClick}
    >
      <span>
        <span>{cardName(card, state)}</span>
        {isUsed && <small> {t("used")}</small>}
        {picture && <Pictures of={[picture]} />}
      </span>
      {holdsResources && <b>{me.cards[card]?.resources ?? 0}</b>}
    </Button>
  );
}
