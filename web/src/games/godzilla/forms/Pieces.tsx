import { useState } from "preact/hooks";
import { seatsFrom } from "../../../table/session/typedTable";
import { Stepper } from "../../../ui/fields";
import { Sheet } from "../../../ui/Sheet";
import { CardForm } from "../cards/CardForm";
import { CardTile } from "../cards/Cards";
import { cardName, deckOf, type Face, playerOf, useGodzilla } from "../model";
import { m } from "../words";

/** A player's trophies and Enhancements, and what the box says of their cards. */
export function Pieces({ player }: { player: string | null }) {
  const [open, setOpen] = useState<"trophies" | "enhancements" | "box_cards" | null>(null);
  if (!player) return null;
  return (
    <>
      <div class="segments clash-chips">
        {(["trophies", "enhancements", "box_cards"] as const).map((each) => (
          <button type="button" key={each} onClick={() => setOpen(each)}>
            {m(each)}
          </button>
        ))}
      </div>
      {open && (
        <Sheet title={m(open)} onClose={() => setOpen(null)}>
          {open !== "box_cards" && <Pile player={player} pile={open} />}
          {open !== "trophies" && <BoxCards player={player} listed={open === "box_cards"} />}
        </Sheet>
      )}
    </>
  );
}

function Pile({ player, pile }: { player: string; pile: "trophies" | "enhancements" }) {
  const { session, state, drafts } = useGodzilla();
  const me = playerOf(state, player);
  const held = me[pile];
  const boxed = deckOf(state, me.kaiju).flatMap(([id, face]) => (face.enhancement ? [id] : []));
  const kinds = pile === "trophies" ? seatsFrom(state, player).slice(1) : [...boxed, ...held];
  const label = (kind: string) =>
    pile === "trophies" ? m("taken_from", { name: session.nameOf(kind) }) : cardName(kind, state);
  const set = (value: string[]) =>
    drafts.adjust([{ op: "set", key: `players.${player}.${pile}`, value }]);
  return (
    <>
      {[...new Set(kinds)].map((kind) => {
        const count = held.filter((each) => each === kind).length;
        const change = (to: number) =>
          set(to > count ? [...held, kind] : held.toSpliced(held.lastIndexOf(kind), 1));
        return <Stepper key={kind} label={label(kind)} value={count} onChange={change} />;
      })}
    </>
  );
}

function BoxCards({ player, listed }: { player: string; listed: boolean }) {
  const { state, drafts } = useGodzilla();
  const [editing, setEditing] = useState<{ id?: string } | null>(null);
  const { kaiju, enhancements } = playerOf(state, player);
  const forget = (key: string) => drafts.adjust([{ op: "remove", key: `box.${key}` }]);
  // A card that lies on the table still needs its name and its effects.
  const inPlay = [...enhancements, ...state.resolving.map(({ card }) => card)];
  const isRemovable = editing?.id && !inPlay.includes(editing.id);
  const save = (id: string, value: Face) =>
    drafts.adjust([{ op: "set", key: `box.cards.${id}`, value }]);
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
    </div>
  );
}
