import { useState } from "preact/hooks";
import { NumberPad } from "../../../table/corrections/NumberPad";
import { Delta } from "../../../table/entries/Delta";
import { Button } from "../../../ui/controls";
import { term } from "../../../words";
import { capitalised, signed } from "../../../words/fill";
import { PlayerPanels, type PlayerProps } from "../expansion";
import { MarsIcon } from "../icons";
import {
  cardName,
  corporationsOf,
  findCard,
  type Player,
  printed,
  type Resource,
  useMars,
} from "../model";
import { playerSettings } from "../settings";
import { t } from "../words";
import { Tags } from "./Tableau";

/** Tapping a resource corrects it. */
export function Mat({ player, me }: PlayerProps) {
  const { state } = useMars();
  const [editing, setEditing] = useState<Resource | null>(null);
  const keys = ["stock", "production"].map((group) => `players.${player}.${group}.${editing}`);
  return (
    <section class="mat" aria-label={t("mat")}>
      {printed.resources.map((resource) => (
        <Button
          key={resource}
          class={`resource-cell ${resource}`}
          onClick={() => setEditing(resource)}
        >
          <ResourceCell me={me} resource={resource} />
        </Button>
      ))}
      {editing && (
        <NumberPad
          settings={playerSettings(player, state).filter(({ key }) => keys.includes(key))}
          onClose={() => setEditing(null)}
        />
      )}
    </section>
  );
}

function ResourceCell({ me, resource }: { me: Player; resource: Resource }) {
  const figures = `${me.stock[resource]}${signed(me.production[resource])}`;
  return (
    <>
      <small>
        <MarsIcon of={resource} />
        <span class="resource-name">{capitalised(term("resource", resource))}</span>
      </small>
      <b class={figures.length > 4 ? `stock ${figures.length > 5 ? "crowded" : "tight"}` : "stock"}>
        {me.stock[resource]}
        <Delta of={me.stock[resource]} />
      </b>
      <span class="production">
        <span class="visually-hidden">{t("production")}</span>
        {signed(me.production[resource])}
        <Delta of={me.production[resource]} />
      </span>
    </>
  );
}

function withResources(id: string, me: Player): string {
  const amount = me.cards[id]?.resources ?? 0;
  const name = me.cards[id]?.face?.name ?? cardName(id);
  const holds = findCard(id, me)?.holds;
  if (!holds) return name;
  return t("with_details", { what: name, details: `${term("resource", holds)} ${amount}` });
}

export function PlayerHeader({ me }: { me: Player }) {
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

export function ReadOnlyMat({ player }: { player: string }) {
  const me = useMars().state.players[player] as Player;
  return (
    <>
      <PlayerHeader me={me} />
      <div class="mat">
        {printed.resources.map((resource) => (
          <div key={resource} class={`resource-cell ${resource}`}>
            <ResourceCell me={me} resource={resource} />
          </div>
        ))}
      </div>
      <PlayerPanels at="mat" player={player} me={me} />
      <Tags me={me} />
    </>
  );
}
