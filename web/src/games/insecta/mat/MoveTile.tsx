import { useState } from "preact/hooks";
import type { Change, StandingMove } from "../../../api/types";
import { Row } from "../../../ui/fields";
import { Sheet } from "../../../ui/Sheet";
import { InsectaIcon } from "../icons";
import { type InsectaMove, type Player, type Tile, useInsecta } from "../model";
import { m } from "../words";
import { describeTile, Grid } from "./Grid";

interface Props {
  standing: StandingMove;
  changes: Change[];
  onClose: () => void;
}

/** Moves a tile that this move placed, on the collection as it lies now. */
export function MoveTile({ standing, changes, onClose }: Props) {
  const { state, drafts } = useInsecta();
  const [moving, setMoving] = useState<string>();
  const move = standing.move as InsectaMove;
  const choices = move.choices ?? [];
  const laid = choices.flatMap((choice) => {
    if (choice.kind !== "cell") return [];
    const change = changes.find(({ key }) => key.endsWith(`.collection.${choice.cell}`));
    return change ? [{ cell: choice.cell, tile: change.after as Tile }] : [];
  });
  if (laid.length === 0) return null;

  const { collection } = state.players[move.player] as Player;
  const name = (from?: string) => {
    const tile = laid.find(({ cell }) => cell === from)?.tile as Tile;
    return m("move_tile", { tile: describeTile(tile) });
  };
  const put = (cell: string) => {
    const moved = choices.map((each) =>
      each.kind === "cell" && each.cell === moving ? { ...each, cell } : each,
    );
    onClose();
    drafts.propose(
      { op: "replace", target: standing.revision, move: { ...move, choices: moved } },
      name(moving),
    );
  };
  return (
    <>
      {laid.map(({ cell, tile }) => (
        <Row key={cell} lead={<InsectaIcon of={tile.kind} />} onClick={() => setMoving(cell)}>
          {name(cell)}
        </Row>
      ))}
      {moving && (
        <Sheet title={name(moving)} onClose={() => setMoving(undefined)}>
          <small>{m("move_tile_note")}</small>
          <Grid
            label={m("collection")}
            cells={Object.keys(collection).filter((cell) => cell !== moving)}
            tiles={collection}
            marked={moving}
            tap={(cell) => (cell === moving ? undefined : () => put(cell))}
          />
        </Sheet>
      )}
    </>
  );
}
