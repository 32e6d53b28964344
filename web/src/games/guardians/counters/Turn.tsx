import { useState } from "preact/hooks";
import { Marker } from "../../../ui/players/Marker";
import { term } from "../../../words";
import { CardPicker } from "../cards/CardPicker";
import { Accessories, Reminders } from "../cards/InForce";
import { playerOf, printed, SEATS, type Seat, useGuardians } from "../model";
import { Draws } from "../turn/Draws";
import { useEntering } from "../useEntering";
import { t } from "../words";

/** All that counters keep of a turn: its draw, who goes first, and its end. */
export function Turn({ player }: { player: string }) {
  const { session, state, enter } = useGuardians();
  const [naming, setNaming] = useState<Seat | null>(null);
  if (session.isOver) return null;
  const first = state.phase === "movement" ? state.first_player : null;
  const unnamed = SEATS.filter((seat) => !playerOf(state, seat).guardian);
  const victor = SEATS.find((seat) => playerOf(state, seat).lands === printed.lands_to_win);
  return (
    <>
      {unnamed.length > 0 && (
        <div class="g-actions">
          {unnamed.map((seat) => (
            <button type="button" key={seat} onClick={() => setNaming(seat)}>
              <Marker player={seat} />
              <span class="g-clamped">{guardianOf(session.nameOf(seat))}</span>
            </button>
          ))}
        </div>
      )}
      <Draws />
      <fieldset class="g-order">
        <legend>{t("higher_goes_first")}</legend>
        <div class="segments">
          {SEATS.map((seat) => (
            <button
              type="button"
              key={seat}
              aria-pressed={seat === first}
              onClick={() => seat !== first && enter({ type: "go_first", player: seat })}
            >
              <Marker player={seat} />
              <span class="g-clamped">{t("go_first", { name: session.nameOf(seat) })}</span>
            </button>
          ))}
        </div>
      </fieldset>
      {victor && <p class="g-caveat">{t("six_lands", { name: session.nameOf(victor) })}</p>}
      <button
        type="button"
        class={first || victor ? "primary" : undefined}
        onClick={() => enter({ type: "end_turn", player: player as Seat })}
      >
        {t("end_turn")}
      </button>
      <Reminders />
      <Accessories />
      <small>{t("other_wins")}</small>
      {naming && <Naming player={naming} onClose={() => setNaming(null)} />}
    </>
  );
}

function guardianOf(name: string): string {
  return t("owned", { name, what: term("kind", "guardian") });
}

function Naming({ player, onClose }: { player: Seat; onClose: () => void }) {
  const { session } = useGuardians();
  const play = useEntering(onClose);
  return (
    <CardPicker
      title={guardianOf(session.nameOf(player))}
      kinds={["guardian"]}
      onPick={(guardian) => play({ type: "set_up", player, guardian })}
      onClose={onClose}
    />
  );
}
