import { useState } from "preact/hooks";
import type { ReviewProps } from "../../../table/model/gameUi";
import { useOffers } from "../../../table/session/offers";
import { Button } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { Board } from "../board/Board";
import {
  type Combat,
  enemyOf,
  type MoveOf,
  offersOf,
  type Seat,
  type Space,
  useGuardians,
} from "../model";
import { t } from "../words";

type Outcome = MoveOf<"combat_outcome">;

/** Every way that the combat can end, one tap each. */
export function Outcomes({ player, onPick }: { player: Seat; onPick: (move: Outcome) => void }) {
  const { session, state } = useGuardians();
  const offers = offersOf(useOffers(player, { types: ["combat_outcome"] }), "combat_outcome");
  const [retreat, setRetreat] = useState<Space>();
  return (
    <>
      <div class="g-actions">
        {offers.map(({ move: { type, holder, wiped_out } }) => {
          const move = { type, player, holder, wiped_out, retreat };
          const [headline, detail] = describeOutcome(move, state.combat, (seat) =>
            session.nameOf(seat),
          );
          return (
            <Button class="g-outcome" key={headline + detail} onClick={() => onPick(move)}>
              <span>
                {holder && <Marker player={holder} />} {headline}
              </span>{" "}
              <small>{detail}</small>
            </Button>
          );
        })}
      </div>
      {!state.combat?.against_guardian && (
        <details onToggle={() => setRetreat(undefined)}>
          <summary>{t("retreat_elsewhere")}</summary>
          <small>{t("retreat_note")}</small>
          <Board picked={[retreat]} onPick={setRetreat} />
        </details>
      )}
    </>
  );
}

function describeOutcome(move: Outcome, combat: Combat | null, nameOf: (seat: string) => string) {
  if (!move.holder) return [t("both_wiped_out"), ""] as const;
  const loser = { name: nameOf(enemyOf(move.holder)) };
  const wins = t("wins", { name: nameOf(move.holder) });
  if (move.wiped_out?.length) return [wins, t("is_wiped_out", loser)] as const;
  if (!combat?.against_guardian) return [wins, t("retreats", loser)] as const;
  return [wins, t(move.holder === combat.attacker ? "guardian_falls" : "stays_on", loser)] as const;
}

/** The survivor count depends on assumed rules, so the players may enter another outcome. */
export function SurvivorCountReview({ check, onChange }: ReviewProps) {
  if (check.move.type !== "end_combat") return null;
  return (
    <>
      <p>{t("hand_not_counted", { button: t("show_unplayed") })}</p>
      <details>
        <summary>{t("another_outcome")}</summary>
        <Outcomes player={check.move.player as Seat} onPick={onChange} />
      </details>
    </>
  );
}
