import { useState } from "preact/hooks";
import type { Edit } from "../../../table/session/adjustments";
import { seatsFrom } from "../../../table/session/gameHelpers";
import { Button, Stepper } from "../../../ui/controls";
import { Select, termOptions } from "../../../ui/forms/Setting";
import { Sheet } from "../../../ui/Sheet";
import { BoxCards } from "../cards/BoxCards";
import { cardName, deckOf, playerOf, printed, useGodzilla } from "../model";
import { t } from "../words";

/** Corrects a player's kaiju, trophies, Enhancements and cards. */
export function PieceEditor({ player }: { player: string | null }) {
  const [open, setOpen] = useState<"trophies" | "enhancements" | "box_cards" | null>(null);
  const { state } = useGodzilla();
  if (!player || state.tracking === "counters") return null;
  return (
    <>
      <KaijuSelect player={player} />
      <div class="segments clash-chips">
        {(["trophies", "enhancements", "box_cards"] as const).map((pile) => (
          <Button key={pile} onClick={() => setOpen(pile)}>
            {t(pile)}
          </Button>
        ))}
      </div>
      {open && (
        <Sheet title={t(open)} onClose={() => setOpen(null)}>
          {open !== "box_cards" && <PileEditor player={player} pile={open} />}
          {open !== "trophies" && <BoxCards player={player} listed={open === "box_cards"} />}
        </Sheet>
      )}
    </>
  );
}

function PileEditor({ player, pile }: { player: string; pile: "trophies" | "enhancements" }) {
  const { session, state, writer } = useGodzilla();
  const me = playerOf(state, player);
  const held = me[pile];
  const boxed = deckOf(state, me.kaiju).flatMap(([id, face]) => (face.enhancement ? [id] : []));
  const kinds = pile === "trophies" ? seatsFrom(state, player).slice(1) : [...boxed, ...held];
  const label = (kind: string) =>
    pile === "trophies" ? t("taken_from", { name: session.nameOf(kind) }) : cardName(kind, state);
  const set = (value: string[]) =>
    writer.adjust([{ op: "set", key: `players.${player}.${pile}`, value }]);
  return [...new Set(kinds)].map((kind) => {
    const count = held.filter((id) => id === kind).length;
    const change = (to: number) =>
      set(to > count ? [...held, kind] : held.toSpliced(held.lastIndexOf(kind), 1));
    return <Stepper key={kind} label={label(kind)} value={count} onChange={change} />;
  });
}

/** Counters do not ask for the kaiju. Picking another player's kaiju swaps the two. */
function KaijuSelect({ player }: { player: string }) {
  const { session, state, writer } = useGodzilla();
  const { kaiju } = playerOf(state, player);
  const set = (seat: string, value: unknown): Edit => ({
    op: "set",
    key: `players.${seat}.kaiju`,
    value,
  });
  const pick = (picked: unknown) => {
    const holders = session.players.filter((seat) => playerOf(state, seat).kaiju === picked);
    writer.adjust([set(player, picked), ...holders.map((seat) => set(seat, kaiju))]);
  };
  const label = t("kaiju_of", { name: session.nameOf(player) });
  return (
    <Select
      label={label}
      options={termOptions("kaiju", printed.kaiju)}
      value={kaiju}
      onChange={pick}
    />
  );
}
