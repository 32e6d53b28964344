import { Row } from "../../../ui/controls";
import { cardsOnPhone } from "../cards/typedCards";
import { GameIcon } from "../icons";
import { cardName } from "../model";
import { t } from "../words";
import type { Deck } from "./savedDecks";

export function DeckRow(props: { deck: Deck; isChosen?: boolean; onClick: () => void }) {
  const { name, guardian, stronghold, size } = props.deck;
  const facts = [
    props.isChosen && t("deck_in_use"),
    ...[guardian, stronghold].map((id) => id && cardName(id, null, cardsOnPhone()[id]?.name)),
    t("deck_of", { size }),
  ];
  return (
    <Row
      lead={<GameIcon of="hidden" />}
      note={facts.filter((fact) => fact && fact !== name).join(" · ")}
      pressed={props.isChosen}
      onClick={props.onClick}
    >
      {name}
    </Row>
  );
}
