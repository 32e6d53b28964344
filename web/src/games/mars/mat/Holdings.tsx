import { PlayerPanels } from "../box";
import { cardName, type Player, printed, useMars } from "../model";
import { m } from "../words";
import { Bin } from "./Mat";
import { Tags } from "./Tableau";

export function Corporation({ me }: { me: Player }) {
  return (
    <p class="corporation">
      <span>{cardName(me.corporation ?? "")}</span>
      <b>{m("rating", { rating: me.terraform_rating })}</b>
      <b>{m("hand", { count: me.hand })}</b>
    </p>
  );
}

export function Holdings({ player }: { player: string }) {
  const me = useMars().state.players[player] as Player;
  return (
    <>
      <Corporation me={me} />
      <div class="mat">
        {printed.resources.map((resource) => (
          <div key={resource} class={`bin ${resource}`}>
            <Bin me={me} resource={resource} />
          </div>
        ))}
      </div>
      <PlayerPanels at="mat" player={player} me={me} />
      <Tags me={me} />
    </>
  );
}
