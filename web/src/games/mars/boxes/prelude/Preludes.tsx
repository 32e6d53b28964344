import { useState } from "preact/hooks";
import { Icon } from "../../../../ui/Icon";
import { CardSearch } from "../../cards/CardSearch";
import { cardsOfKind, type Player, paid, useMars } from "../../model";
import { m } from "../../words";

export const PRELUDES_EACH = 2;

export function Preludes({ player, me }: { player: string; me: Player }) {
  const { state, enter } = useMars();
  const [picking, setPicking] = useState(false);
  const title = m("play_a_prelude", { nth: me.preludes_played + 1, of: PRELUDES_EACH });
  return (
    <>
      <button
        type="button"
        class={state.active_player === player ? "primary" : undefined}
        onClick={() => setPicking(true)}
      >
        <Icon name="card" />
        {title}
      </button>
      {picking && (
        <CardSearch
          title={title}
          cards={cardsOfKind("prelude")}
          onClose={() => setPicking(false)}
          onPick={(card) => {
            setPicking(false);
            enter(paid({ type: "play_prelude", player, card: card.id }), { review: true });
          }}
        />
      )}
    </>
  );
}
