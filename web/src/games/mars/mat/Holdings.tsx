import { Delta } from "../../../table/entries/Delta";
import { term } from "../../../words";
import { PlayerPanels } from "../expansion";
import { cardName, corporationsOf, type Player, printed, useMars } from "../model";
import { t } from "../words";
import { Bin } from "./Mat";
import { Tags } from "./Tableau";

function withResources(id: string, me: Player): string {
  const { resources: amount = 0, face } = me.cards[id] ?? {};
  const name = face?.name ?? cardName(id);
  const holds = (face ?? printed.cards.get(id))?.holds;
  if (!holds) return name;
  return t("with_details", { what: name, details: `${term("resource", holds)} ${amount}` });
}

export function Corporation({ me }: { me: Player }) {
  return (
    <p class="corporation">
      <span>
        {corporationsOf(me)
          .map((id) => withResources(id, me))
          .join(" + ")}
      </span>
      <b>
        {t("rating", { rating: me.terraform_rating })}
        <Delta of={me.terraform_rating} />
      </b>
      <b>
        {t("hand", { count: me.hand })}
        <Delta of={me.hand} />
      </b>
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
