import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { term } from "../../../words";
import { AbilityButtons, AbilityOffers } from "../abilities/AbilityButtons";
import { CardMovePicker } from "../cards/CardPicker";
import { Accessories } from "../cards/PermanentCards";
import { SetUpWithDeck } from "../decks/SetUpWithDeck";
import { playerOf, printed, SEATS, type Seat, useGuardians } from "../model";
import { Draws } from "../turn/Draws";
import { Reminders } from "../turn/Reminders";
import { t } from "../words";

/** A turn with counters: the draw, who goes first, and the end of the turn. */
export function Turn({ player }: { player: string }) {
  const { session, state, enter } = useGuardians();
  const [naming, setNaming] = useState<Seat | null>(null);
  if (session.isOver) return null;
  const first = state.phase === "movement" ? state.first_player : null;
  const unnamed = SEATS.filter((seat) => !playerOf(state, seat).guardian);
  const guardianLabel = (seat: Seat) =>
    t("owned", { name: session.nameOf(seat), what: term("kind", "guardian") });
  const winner = SEATS.find((seat) => playerOf(state, seat).lands === printed.lands_to_win);
  return (
    <>
      {unnamed.length > 0 && (
        <div class="g-actions">
          {unnamed.map((seat) => (
            <Button key={seat} onClick={() => setNaming(seat)}>
              <Marker player={seat} />
              <span class="g-clamped">{guardianLabel(seat)}</span>
            </Button>
          ))}
        </div>
      )}
      <Draws />
      <Reminders />
      <AbilityOffers>
        <AbilityButtons />
      </AbilityOffers>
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
      <Accessories />
      <small>{t("other_wins")}</small>
      {naming && (
        <CardMovePicker
          title={guardianLabel(naming)}
          kinds={["guardian"]}
          moveFor={(guardian) => ({ type: "set_up", player: naming, guardian })}
          onClose={() => setNaming(null)}
        >
          <SetUpWithDeck player={naming} onDone={() => setNaming(null)} />
        </CardMovePicker>
      )}
    </>
  );
}
