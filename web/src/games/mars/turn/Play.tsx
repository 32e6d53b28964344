import { useOffers } from "../../../table/session/offers";
import { Counts, range } from "../../../ui/fields";
import { useTyped } from "../../../ui/useTyped";
import { PRELUDES_EACH, Preludes } from "../boxes/prelude/Preludes";
import { waitingOn } from "../describe";
import { MarsIcon } from "../icons";
import { Corporation } from "../mat/Holdings";
import { Mat } from "../mat/Mat";
import { Tableau } from "../mat/Tableau";
import { type MarsMove, offersOf, type Player, paid, useMars } from "../model";
import { m } from "../words";
import { Actions, type ActionsProps } from "./Actions";
import { MissedEnd, mayHaveEnded } from "./MissedEnd";
import { Opening } from "./Opening";
import { HeatSwitch } from "./Payment";
import { Stocktake } from "./Stocktake";

const SHORTCUTS: MarsMove["type"][] = [
  "buy_cards",
  "first_action",
  "card_action",
  "convert_plants",
  "convert_heat",
];

export function Play({ player }: { player: string }) {
  const { state } = useMars();
  const me = state.players[player] as Player;
  // Other players' moves seldom alter these, so off its turn a phone follows only its own mat.
  const moment = state.active_player === player ? undefined : JSON.stringify([state.phase, me]);
  const offers = useOffers(player, { types: SHORTCUTS }, moment);
  const listed = useOffers(player, {}, `${state.phase} ${me.corporation}`);
  if (state.phase === "setup" && !me.corporation) return <Opening player={player} />;
  return (
    <>
      <Corporation me={me} />
      <Mat player={player} me={me} />
      <Phase {...{ player, me, offers, listed }} />
      <HeatSwitch offers={listed} />
      {state.phase === "research" && <Stocktake />}
      <Tableau me={me} />
    </>
  );
}

function Phase(props: ActionsProps) {
  const { player, me, offers } = props;
  const { session, state, enter, take } = useMars();
  const waiting = waitingOn(state);
  const [playingOn, playOn] = useTyped(`playing_on.${state.generation}`, false);

  if (state.phase === "action") return <Actions {...props} />;
  if (state.phase === "finished") return null;
  if (mayHaveEnded(state) && !playingOn) return <MissedEnd onPlayOn={() => playOn(true)} />;
  if (state.phase === "prelude" && me.preludes_played < PRELUDES_EACH) {
    return <Preludes player={player} me={me} />;
  }
  if (!waiting.includes(player)) {
    const names = waiting.map((each) => session.nameOf(each)).join(", ");
    return <p class="waiting">{m("waiting_for", { names })}</p>;
  }
  if (state.phase === "research") {
    const buy = (count: number) => {
      const offer = offersOf(offers, "buy_cards").find((each) => each.move.count === count);
      return offer ? take(offer) : enter(paid({ type: "buy_cards", player, count }));
    };
    return <Counts label={m("cards_bought")} counts={range(0, 4)} onPick={buy} />;
  }
  return (
    <div class="turn-buttons">
      <button
        type="button"
        class="primary"
        onClick={() => enter({ type: "final_greenery", player })}
      >
        <MarsIcon of="greenery" />
        {m("final_greenery")}
      </button>
      <button type="button" onClick={() => enter({ type: "finish", player })}>
        {m("finish")}
      </button>
    </div>
  );
}
