import { useState } from "preact/hooks";
import { unwrap } from "../../../api/client";
import type { Amendment, Breach, Change, EffectiveMove, Schemas } from "../../../api/types";
import { Breaches } from "../../../table/entries/Breaches";
import type { Session } from "../../../table/session/session";
import { Button, Row } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { GameIcon } from "../icons";
import { type InsectaMove, playerOf, type Tile, useInsecta } from "../model";
import { t } from "../words";
import { describeTile, Grid } from "./Grid";

interface Props {
  original: EffectiveMove;
  changes: Change[];
  onClose: () => void;
}

const CONTACT_CODES = ["no_contact", "no_side_contact"];

/** The amendment's breaches, if they only say that the tile touched nothing when it was entered. */
async function contactBreaches(session: Session, amendment: Amendment): Promise<Breach[]> {
  const request = { params: session.params, body: { ...amendment, preview: true } };
  // The amendment's own sheet shows any error.
  const preview = await unwrap(session.api.POST("/tables/{id}/amendments", request)).catch(
    () => null,
  );
  const obstacle = (preview as Schemas["Preview"] | null)?.obstacle;
  const breaches = obstacle?.target === null ? obstacle.breaches : [];
  return breaches.every(({ code }) => CONTACT_CODES.includes(code)) ? breaches : [];
}

/** Moves a tile that an earlier move placed, showing the current collection. */
export function MoveTile({ original, changes, onClose }: Props) {
  const { session, state, writer } = useInsecta();
  const [moving, setMoving] = useState<string>();
  const [noContact, setNoContact] = useState<{ cell: string; breaches: Breach[] }>();
  const move = original.move as InsectaMove;
  const choices = move.choices ?? [];
  const { collection } = playerOf(state, move.player);
  const placed = choices.flatMap((choice) => {
    if (choice.kind !== "cell" || !collection[choice.cell]) return [];
    const change = changes.find(({ key }) => key.endsWith(`.collection.${choice.cell}`));
    return change ? [{ cell: choice.cell, tile: change.after as Tile }] : [];
  });
  if (placed.length === 0) return null;

  const name = (from?: string) => {
    const tile = placed.find(({ cell }) => cell === from)?.tile as Tile;
    return t("move_tile", { tile: describeTile(tile) });
  };
  const amendmentTo = (cell: string): Amendment => {
    const moved = choices.map((choice) =>
      choice.kind === "cell" && choice.cell === moving ? { ...choice, cell } : choice,
    );
    return { op: "replace", target: original.revision, move: { ...move, choices: moved } };
  };
  const amend = (cell: string) => {
    onClose();
    writer.propose(amendmentTo(cell), name(moving));
  };
  const moveTo = async (cell: string) => {
    const breaches = collection[cell] ? [] : await contactBreaches(session, amendmentTo(cell));
    if (breaches.length > 0) setNoContact({ cell, breaches });
    else amend(cell);
  };
  /** Entering tiles out of order breaks no rule, so adjust instead of recording a breach. */
  const correct = (cell: string) => {
    const prefix = `players.${move.player}.collection`;
    onClose();
    writer.adjust([
      { op: "remove", key: `${prefix}.${moving}` },
      { op: "set", key: `${prefix}.${cell}`, value: collection[moving as string] },
    ]);
  };
  return (
    <>
      {placed.map(({ cell, tile }) => (
        <Row key={cell} lead={<GameIcon of={tile.kind} />} onClick={() => setMoving(cell)}>
          {name(cell)}
        </Row>
      ))}
      {moving && (
        <Sheet title={name(moving)} onClose={() => setMoving(undefined)}>
          <small>{t("move_tile_note")}</small>
          <Grid
            label={t("collection")}
            cells={Object.keys(collection).filter((cell) => cell !== moving)}
            tiles={collection}
            marked={moving}
            tap={(cell) => (cell === moving ? undefined : () => moveTo(cell))}
          />
        </Sheet>
      )}
      {noContact && (
        <Sheet title={name(moving)} onClose={() => setNoContact(undefined)}>
          <p>{t("moved_tile_apart")}</p>
          <Breaches breaches={noContact.breaches} />
          <Button primary onClick={() => correct(noContact.cell)}>
            {t("placed_after_neighbour")}
          </Button>
          <Button onClick={() => amend(noContact.cell)}>{t("placed_apart")}</Button>
        </Sheet>
      )}
    </>
  );
}
