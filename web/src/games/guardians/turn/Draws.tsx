import { Marker } from "../../../ui/players/Marker";
import { describeDraw } from "../describe";
import { playerOf, SEATS, useGuardians } from "../model";
import { t } from "../words";

/** What each player draws this turn, and why. */
export function Draws() {
  const { state } = useGuardians();
  return SEATS.map((seat) => {
    const { name, draw, deck } = playerOf(state, seat);
    return (
      draw && (
        <p key={seat} class="g-prompt">
          <Marker player={seat} /> <b>{t("draws", { name, cards: draw.cards })}</b>{" "}
          <small>
            {describeDraw(draw)} {deck === 0 && <i class="g-caveat">{t("deck_empty")}</i>}
          </small>
        </p>
      )
    );
  });
}
