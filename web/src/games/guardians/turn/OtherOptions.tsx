import { useState } from "preact/hooks";
import { Row } from "../../../ui/controls";
import { Icon } from "../../../ui/Icon";
import { Sheet } from "../../../ui/Sheet";
import { CardPicker } from "../cards/CardPicker";
import {
  cardName,
  type GuardiansMove,
  type MoveOf,
  moveButton,
  printed,
  type Seat,
  type Space,
  useGuardians,
} from "../model";
import { useEntering } from "../useEntering";
import { t } from "../words";
import { plainPaths } from "./paths";

interface Props {
  onTaken: () => void;
  onClose: () => void;
}

/** What a Shield is not offered, so that the table can learn why, or record it anyway. */
export function OtherOptions(props: Props & { player: Seat; space: Space }) {
  const { player, space } = props;
  const { state } = useGuardians();
  const play = useEntering(props.onTaken);
  const sources = printed.spaces.filter(
    (each) => each in state.strongholds && printed.side_of[each] === player && each !== space,
  );
  const moves: GuardiansMove[] = [
    { type: "attack_guardian", player, space },
    ...sources
      .flatMap((source) => plainPaths(source, space))
      .map((path) => ({ type: "reinforce", player, path }) as const),
  ];
  return (
    <Sheet title={t("other_options")} onClose={props.onClose}>
      {moves.map((move) => (
        <Row key={JSON.stringify(move)} onClick={() => play(move)}>
          {moveButton(move)}
        </Row>
      ))}
    </Sheet>
  );
}

/** A flying stack is shown, so its cards may be named to have them checked. */
export function Flyers({ move, onTaken, onClose }: Props & { move: MoveOf<"fly"> }) {
  const { state } = useGuardians();
  const play = useEntering(onTaken);
  const [creatures, setCreatures] = useState<string[]>([]);
  const [adding, setAdding] = useState(true);
  if (adding) {
    return (
      <CardPicker
        title={t("add_card")}
        kinds={["creature", "creature_item"]}
        onPick={(card) => {
          setAdding(false);
          setCreatures([...creatures, card]);
        }}
        onClose={creatures.length > 0 ? () => setAdding(false) : onClose}
      />
    );
  }
  return (
    <Sheet title={t("name_flyers")} onClose={onClose}>
      {creatures.map((card, at) => (
        <Row
          key={at}
          end={<Icon name="close" />}
          onClick={() => setCreatures(creatures.toSpliced(at, 1))}
        >
          {cardName(card, state)}
        </Row>
      ))}
      <button type="button" onClick={() => setAdding(true)}>
        {t("add_card")}
      </button>
      <button type="button" class="primary pinned" onClick={() => play({ ...move, creatures })}>
        {moveButton(move)}
      </button>
    </Sheet>
  );
}
