import { useState } from "preact/hooks";
import type { EffectiveMove } from "../../../api/types";
import { adjustment, type Edit } from "../../../table/session/adjustments";
import { Button, Row } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { cardName, deckOf, type Face, type GodzillaMove, playerOf, useGodzilla } from "../model";
import { t } from "../words";
import { CardForm } from "./CardForm";
import { CardTile } from "./Cards";
import { changesPastPlays } from "./faces";

/** A card's plays, and the corrections of it that were entered after the first. */
interface Uses {
  plays: EffectiveMove[];
  corrections: EffectiveMove[];
}

interface Correction {
  id: string;
  edit: Edit;
  /** Null if the history could not be loaded. */
  uses: Uses | null;
}

function findUses(history: EffectiveMove[], id: string): Uses {
  const isPlay = ({ move }: EffectiveMove) => {
    const played = move as GodzillaMove;
    return (played.type === "play_card" || played.type === "defend") && played.card === id;
  };
  const isCorrection = ({ move }: EffectiveMove) =>
    move.type === "adjust" &&
    move.edits.every(({ key }) => `${key}.`.startsWith(`box.cards.${id}.`));
  const later = history.slice(history.findIndex(isPlay));
  return { plays: history.filter(isPlay), corrections: later.filter(isCorrection) };
}

/** Adds and corrects a player's cards in the box. */
export function BoxCards({ player, listed }: { player: string; listed: boolean }) {
  const { session, state, writer } = useGodzilla();
  const [editing, setEditing] = useState<{ id?: string } | null>(null);
  const [correction, setCorrection] = useState<Correction | null>(null);
  const { kaiju, enhancements } = playerOf(state, player);
  const forget = (key: string) => writer.adjust([{ op: "remove", key: `box.${key}` }]);
  // A card in play cannot be removed: its name and effects are still needed.
  const inPlay = [...enhancements, ...state.resolving.map(({ card }) => card)];
  const isRemovable = editing?.id && !inPlay.includes(editing.id);
  const save = async (id: string, value: Face) => {
    const edit: Edit = { op: "set", key: `box.cards.${id}`, value };
    const oldFace = state.box.cards[id];
    if (!oldFace || !changesPastPlays(oldFace, value) || session.past.value)
      return writer.adjust([edit]);
    const uses = await session.history().then(
      (history) => findUses(history, id),
      () => null,
    );
    if (uses?.plays.length === 0) return writer.adjust([edit]);
    setCorrection({ id, edit, uses });
    return true;
  };
  return (
    <div class="pairs clash-cards">
      {(listed ? deckOf(state, kaiju) : []).map(([id, face]) => (
        <CardTile key={id} id={id} face={face} onClick={() => setEditing({ id })} />
      ))}
      <Button class="clash-new-card" onClick={() => setEditing({})}>
        {t("new_card")}
      </Button>
      {listed && kaiju === "king_ghidorah" && state.box.ghidorahs_special && (
        <Button onClick={() => forget("ghidorahs_special")}>{t("forget_special")}</Button>
      )}
      {editing && (
        <CardForm
          kaiju={kaiju}
          id={editing.id}
          action={t("save")}
          onDone={save}
          onRemove={isRemovable ? () => forget(`cards.${editing.id}`) : undefined}
          onClose={() => setEditing(null)}
        />
      )}
      {correction && <CorrectionSheet {...correction} onClose={() => setCorrection(null)} />}
    </div>
  );
}

/** Offers to insert the correction before the card's first play, which recalculates every play. */
function CorrectionSheet({ id, edit, uses, onClose }: Correction & { onClose: () => void }) {
  const { state, writer } = useGodzilla();
  const title = cardName(id, state);
  const amendFrom = ({ revision: target }: EffectiveMove) => {
    onClose();
    // Remove the later corrections, which would restore the old values.
    const settle = uses?.corrections.map(({ revision }) => ({
      op: "remove" as const,
      target: revision,
    }));
    writer.propose({ op: "insert", target, move: adjustment([edit]), settle }, title);
  };
  const first = uses?.plays[0];
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{uses ? t("played_before", { count: uses.plays.length }) : t("plays_unknown")}</p>
      {first && (
        <Row note={t("rework_note")} onClick={() => amendFrom(first)}>
          {t("rework")}
        </Row>
      )}
      <Row note={t("from_now_on_note")} onClick={() => writer.adjust([edit]).then(onClose)}>
        {t("from_now_on")}
      </Row>
    </Sheet>
  );
}
