import { useState } from "preact/hooks";
import { Button, Row } from "../../../ui/controls";
import { Icon } from "../../../ui/Icon";
import { Sheet } from "../../../ui/Sheet";
import { CardPicker } from "../cards/CardPicker";
import {
  cardName,
  type GuardiansMove,
  type MoveOf,
  moveLabel,
  printed,
  type Seat,
  type Space,
  useGuardians,
} from "../model";
import { useEnterAndClose } from "../useEnterAndClose";
import { t } from "../words";
import { directPaths } from "./directPaths";

interface Props {
  onEntered: () => void;
  onClose: () => void;
}

/** Moves that are not offered, so that players can see why or record them anyway. */
export function OtherOptions(props: Props & { player: Seat; space: Space }) {
  const { player, space } = props;
  const { state } = useGuardians();
  const play = useEnterAndClose(props.onEntered);
  const sources = printed.spaces.filter(
    (source) =>
      source in state.strongholds && printed.side_of[source] === player && source !== space,
  );
  const moves: GuardiansMove[] = [
    { type: "attack_guardian", player, space },
    ...sources
      .flatMap((source) => directPaths(source, space))
      .map((path) => ({ type: "reinforce", player, path }) as const),
  ];
  return (
    <Sheet title={t("other_options")} onClose={props.onClose}>
      {moves.map((move) => (
        <Row key={JSON.stringify(move)} onClick={() => play(move)}>
          {moveLabel(move)}
        </Row>
      ))}
    </Sheet>
  );
}

/** A flying stack is revealed, so its cards can be entered and checked. */
export function FlyersSheet({ move, onEntered, onClose }: Props & { move: MoveOf<"fly"> }) {
  const { state } = useGuardians();
  const play = useEnterAndClose(onEntered);
  const [creatures, setCreatures] = useState<string[]>([]);
  const [adding, setAdding] = useState(true);
  if (adding) {
    return (
      <CardPicker
        title={t("add_card")}
        kinds={["creature", "creature_item"]}
        owner={move.player}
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
      {creatures.map((card, index) => (
        <Row
          key={index}
          end={<Icon name="close" />}
          onClick={() => setCreatures(creatures.toSpliced(index, 1))}
        >
          {cardName(card, state)}
        </Row>
      ))}
      <Button onClick={() => setAdding(true)}>{t("add_card")}</Button>
      <Button class="primary pinned" onClick={() => play({ ...move, creatures })}>
        {moveLabel(move)}
      </Button>
    </Sheet>
  );
}
