import { limitAt } from "../../../../table/model/limits";
import { Icon } from "../../../../ui/Icon";
import { SheetButton } from "../../../../ui/SheetButton";
import { CardSearch } from "../../cards/CardSearch";
import type { PlayerProps } from "../../expansion";
import { cardsIn } from "../../inPlay";
import { useMars } from "../../model";
import { Waiting } from "../../turn/Waiting";
import { t } from "../words";

export function Preludes({ player, me }: PlayerProps) {
  const { state, reviewPaid } = useMars();
  const perPlayer = limitAt(`state.players.${player}.preludes_played`).most;
  if (me.preludes_played >= perPlayer) return <Waiting />;
  // Prelude 2 has this phase even without Prelude's cards.
  const dealt = cardsIn(state, "prelude").filter(
    (card) => state.prelude || card.expansion !== "prelude",
  );
  const title = t("play_a_prelude", { nth: me.preludes_played + 1, of: perPlayer });
  return (
    <SheetButton
      class={state.active_player === player ? "primary" : undefined}
      label={
        <>
          <Icon name="card" />
          {title}
        </>
      }
    >
      {(close) => (
        <CardSearch
          title={title}
          cards={dealt}
          unlisted={{
            kinds: ["prelude"],
            onPick: (face) => reviewPaid({ type: "play_unknown_prelude", player, face }),
          }}
          onClose={close}
          onPick={(card) => reviewPaid({ type: "play_prelude", player, card: card.id })}
        />
      )}
    </SheetButton>
  );
}
