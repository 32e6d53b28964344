import { useState } from "preact/hooks";
import { EVERYONE } from "../../../storage";
import { Button, Collapsible, NumberButtons, range } from "../../../ui/controls";
import { FittedText } from "../../../ui/FittedText";
import { Marker } from "../../../ui/players/Marker";
import { term } from "../../../words";
import { type InsectaState, playerOf, printed, seasonTile, useInsecta } from "../model";
import { t } from "../words";

export function allHaveSpaces(state: InsectaState): boolean {
  return Object.values(state.players).every((player) => player.space);
}

/** Optionally tracks the turn order, with one tap a turn. */
export function TurnOrder() {
  const { session, state, enter } = useInsecta();
  const [picked, setPicked] = useState<string>();
  const isNextRound = allHaveSpaces(state);

  const place = (seat: string) => playerOf(state, seat)[isNextRound ? "space" : "last_space"] ?? 0;
  const spaceOf = (seat: string) => (isNextRound ? null : playerOf(state, seat).space);
  const order = session.players.toSorted((a, b) => place(a) - place(b));
  const waiting = order.filter((seat) => !spaceOf(seat));
  const ownSeat = session.seat.value === EVERYONE ? undefined : session.player.value;
  const player = picked ?? waiting.find((seat) => seat === ownSeat) ?? (waiting[0] as string);
  const season = printed.seasons[(state.round - (isNextRound ? 0 : 1)) % 2] as string;
  const size = seasonTile(state, season)?.size;
  const take = async (space: number) => {
    setPicked(undefined);
    const isEntered = await enter({ type: "take_space", player, space });
    // That player's turn has begun, so a shared phone shows their counters.
    if (isEntered && !ownSeat) session.viewedPlayer.value = player;
  };

  const picker = (
    <>
      <fieldset class="segments insecta-one-row">
        <legend>
          {t("order_of_round", {
            round: state.round + Number(isNextRound),
            season: term("season", season),
          })}
        </legend>
        {order.map((seat) => (
          <Button key={seat} aria-pressed={seat === player} onClick={() => setPicked(seat)}>
            <FittedText text={session.nameOf(seat)} />
            <b>
              <Marker player={seat} /> {spaceOf(seat)}
            </b>
          </Button>
        ))}
      </fieldset>
      <NumberButtons
        class="insecta-spaces"
        label={t("space_of", { name: session.nameOf(player) })}
        key={player}
        counts={range(1, size ?? printed.most_spaces)}
        isDim={(space) => order.some((seat) => spaceOf(seat) === space)}
        onPick={take}
      />
    </>
  );
  if (state.phase !== "play") return null;
  if (!(state.last_round && isNextRound)) return picker;
  return <Collapsible title={t("another_round")}>{picker}</Collapsible>;
}
