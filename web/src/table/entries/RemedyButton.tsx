import type { EffectiveMove, Move } from "../../api/types";
import { Button } from "../../ui/controls";
import { useTable } from "../session/context";

/** Offers the game's way to make a move that breaks a rule legal, if it has one. */
export function RemedyButton(props: { marked: EffectiveMove; onPick: (move: Move) => void }) {
  const { move, breaches } = props.marked;
  const remedy = useTable().session.ui.remedyFor?.(move as Move, breaches);
  return remedy ? <Button onClick={() => props.onPick(remedy.move)}>{remedy.label}</Button> : null;
}
