import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { term } from "../../../words";
import { CardPicker } from "../cards/CardPicker";
import { Accessories, Reminders } from "../cards/PermanentCards";
import { playerOf, printed, SEATS, type Seat, useGuardians } from "../model";
import { Draws } from "../turn/Draws";
import { useSheetMove } from "../useSheetMove";
import { t } from "../words";

/** A turn with counters: the draw, who goes first, and the end of the turn. */
export function Turn({ player }: { player: string }) {
  const { session, state, enter } = useGuardians();
  const [naming, setNaming] = useState<Seat | null>(null);
  if (session.isOver) return null;
  const first = state.phase === "movement" ? state.first_player : null;
  const unnamed = SEATS.filter((seat) => !playerOf(state, seat).guardian);
  const winner = SEATS.find((seat) => playerOf(state, seat).lands === printed.lands_to_win);
  return (
    <>
      {unnamed.length > 0 && (
        <div class="g-actions">
          {unnamed.map((seat) => (
            <Button key={seat} onClick={() => setNaming(seat)}>
              <Marker player={seat} />
              <span class="g-clamped">{guardianLabel(session.nameOf(seat))}</span>
            </Button>
          ))}
        </div>
      )}
      <Draws />
      <fieldset class="g-order">
        <legend>{t("higher_goes_first")}</legend>
        <div class="segments">
          {SEATS.map((seat) => (
            <Button
              key={seat}
              aria-pressed={seat === first}
              onClick={() => seat !== first && enter({ type: "go_first", player: seat })}
            >
              <Marker player={seat} />
              <span class="g-clamped">{t("go_first", { name: session.nameOf(seat) })}</span>
            </Button>
          ))}
        </div>
      </fieldset>
      {winner && <p class="g-caveat">{t("six_lands", { name: session.nameOf(winner) })}</p>}
      <Button
        primary={Boolean(first || winner)}
        onClick={() => enter({ type: "end_turn", player: player as Seat })}
      >
        {t("end_turn")}
      </Button>
      <Reminders />
      <Accessories />
      <small>{t("other_wins")}</small>
      {naming && <GuardianPicker player={naming} onClose={() => setNaming(null)} />}
    </>
  );
}

function guardianLabel(name: string): string {
  return t("owned", { name, what: term("kind", "guardian") });
}

function GuardianPicker({ player, onClose }: { player: Seat; onClose: () => void }) {
  const { session } = useGuardians();
  const play = useSheetMove(onClose);
  return (
    <CardPicker
      title={guardianLabel(session.nameOf(player))}
      kinds={["guardian"]}
      onPick={(guardian) => play({ type: "set_up", player, guardian })}
      onClose={onClose}
    />
  );
}
