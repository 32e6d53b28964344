import { Cards, useDeck } from "./Cards";
import { ClashIcon } from "./icons";
import { isClosed, offersOf, playerOf, printed, useGodzilla } from "./model";
import { m } from "./words";

export function Actions({ player }: { player: string }) {
  const { state, enter } = useGodzilla();
  const { deck, offers } = useDeck(player);
  const isMyTurn = state.active_player === player;
  const type = isMyTurn && state.momentum ? "end_turn" : "pass";
  const specials = offersOf(offers, "special_action");
  return (
    <>
      <div class="columns clash-turn">
        {printed.specials[playerOf(state, player).kaiju]?.map((action) => (
          <button
            type="button"
            key={action}
            class={
              isClosed(specials.find(({ move }) => move.action === action)) ? "dim" : undefined
            }
            onClick={() => enter({ type: "special_action", player, action })}
          >
            <span>
              <ClashIcon of={action} /> {m(`special_${action}`)}
            </span>
            <small>{m("discard_one")}</small>
          </button>
        ))}
        <button
          type="button"
          class={isMyTurn ? "primary" : undefined}
          onClick={() => enter({ type, player })}
        >
          {m(type)}
          {type === "end_turn" && <small>{m("or_act_again")}</small>}
        </button>
      </div>
      <Cards
        player={player}
        deck={deck}
        offers={offersOf(offers, "play_card")}
        onPlay={(card, face) => enter({ type: "play_card", player, card, face })}
      />
    </>
  );
}
