import { useState } from "preact/hooks";
import type { StandingMove } from "../../../api/types";
import { adjustment, type Edit } from "../../../table/session/adjustments";
import { Row } from "../../../ui/fields";
import { Sheet } from "../../../ui/Sheet";
import { cardName, deckOf, type Face, type GodzillaMove, playerOf, useGodzilla } from "../model";
import { m } from "../words";
import { CardForm } from "./CardForm";
import { CardTile } from "./Cards";
import { altersPlays } from "./faces";

interface Mend {
  id: string;
  edit: Edit;
  /** Null if the history is out of reach. */
  plays: StandingMove[] | null;
}

/** The plays of a card since it was last corrected. That correction stands for the earlier ones. */
function playsOf(history: StandingMove[], id: string): StandingMove[] {
  const corrects = ({ move }: StandingMove) =>
    move.type === "adjust" &&
    move.edits.some(({ key }) => `${key}.`.startsWith(`box.cards.${id}.`));
  return history.slice(history.findLastIndex(corrects) + 1).filter(({ move }) => {
    const played = move as GodzillaMove;
    return (played.type === "play_card" || played.type === "defend") && played.card === id;
  });
}

/** What the box says of a player's cards, to add to and correct. */
export function BoxCards({ player, listed }: { player: string; listed: boolean }) {
  const { session, state, drafts } = useGodzilla();
  const [editing, setEditing] = useState<{ id?: string } | null>(null);
  const [mend, setMend] = useState<Mend | null>(null);
  const { kaiju, enhancements } = playerOf(state, player);
  const forget = (key: string) => drafts.adjust([{ op: "remove", key: `box.${key}` }]);
  // A card that lies on the table still needs its name and its effects.
  const inPlay = [...enhancements, ...state.resolving.map(({ card }) => card)];
  const isRemovable = editing?.id && !inPlay.includes(editing.id);
  const save = async (id: string, value: Face) => {
    const edit: Edit = { op: "set", key: `box.cards.${id}`, value };
    const was = state.box.cards[id];
    if (!was || !altersPlays(was, value) || session.past.value) return drafts.adjust([edit]);
    const plays = await session.history().then(
      (history) => playsOf(history, id),
      () => null,
    );
    if (plays?.length === 0) return drafts.adjust([edit]);
    setMend({ id, edit, plays });
    return true;
  };
  return (
    <div class="pairs clash-cards">
      {(listed ? deckOf(state, kaiju) : []).map(([id, face]) => (
        <CardTile key={id} id={id} face={face} onClick={() => setEditing({ id })} />
      ))}
      <button type="button" class="clash-new" onClick={() => setEditing({})}>
        {m("new_card")}
      </button>
      {listed && kaiju === "king_ghidorah" && state.box.ghidorahs_special && (
        <button type="button" onClick={() => forget("ghidorahs_special")}>
          {m("forget_special")}
        </button>
      )}
      {editing && (
        <CardForm
          kaiju={kaiju}
          id={editing.id}
          action={m("save")}
          onDone={save}
          onRemove={isRemovable ? () => forget(`cards.${editing.id}`) : undefined}
          onClose={() => setEditing(null)}
        />
      )}
      {mend && <SinceWhen {...mend} onClose={() => setMend(null)} />}
    </div>
  );
}

/** Put before the card's first play, the correction has every play worked out again. */
function SinceWhen({ id, edit, plays, onClose }: Mend & { onClose: () => void }) {
  const { state, drafts } = useGodzilla();
  const title = cardName(id, state);
  const rework = ({ revision: target }: StandingMove) => {
    onClose();
    drafts.propose({ op: "insert", target, move: adjustment([edit]) }, title);
  };
  const first = plays?.[0];
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{plays ? m("played_before", { count: plays.length }) : m("plays_unknown")}</p>
      {first && (
        <Row note={m("rework_note")} onClick={() => rework(first)}>
          {m("rework")}
        </Row>
      )}
      <Row note={m("from_now_on_note")} onClick={() => drafts.adjust([edit]).then(onClose)}>
        {m("from_now_on")}
      </Row>
    </Sheet>
  );
}
