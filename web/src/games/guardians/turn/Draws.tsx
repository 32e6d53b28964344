import type { Schemas } from "../../../api/types";
import { Marker } from "../../../ui/players/Marker";
import { term } from "../../../words";
import { signed } from "../../../words/fill";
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

function describeDraw({ base, lands, up_card, abilities }: Schemas["GuardiansDraw"]): string {
  const terms = [
    `${t("by_base")} ${base}`,
    lands && `${t("by_lands")} ${signed(lands)}`,
    up_card && `${t("by_up_card")} ${signed(up_card)}`,
    abilities && `${t("by_abilities")} ${signed(abilities)}`,
  ];
  return t("bracketed", { what: terms.filter(Boolean).join(term("gist", "comma")) });
}
