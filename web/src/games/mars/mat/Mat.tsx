import { useState } from "preact/hooks";
import { NumberPad } from "../../../table/corrections/NumberPad";
import { Delta } from "../../../table/entries/Delta";
import { term } from "../../../words";
import { capitalised, signed } from "../../../words/fill";
import { MarsIcon } from "../icons";
import { type Player, printed, type Resource, useMars } from "../model";
import { playerSettings } from "../settings";
import { t } from "../words";

/** Tapping a resource corrects it. */
export function Mat({ player, me }: { player: string; me: Player }) {
  const { state } = useMars();
  const [typing, setTyping] = useState<Resource | null>(null);
  const keys = ["stock", "production"].map((group) => `players.${player}.${group}.${typing}`);
  return (
    <section class="mat" aria-label={t("mat")}>
      {printed.resources.map((resource) => (
        <button
          type="button"
          key={resource}
          class={`bin ${resource}`}
          onClick={() => setTyping(resource)}
        >
          <Bin me={me} resource={resource} />
        </button>
      ))}
      {typing && (
        <NumberPad
          settings={playerSettings(player, state).filter(({ key }) => keys.includes(key))}
          onClose={() => setTyping(null)}
        />
      )}
    </section>
  );
}

export function Bin({ me, resource }: { me: Player; resource: Resource }) {
  const figures = `${me.stock[resource]}${signed(me.production[resource])}`;
  return (
    <>
      <small>
        <MarsIcon of={resource} />
        {capitalised(term("resource", resource))}
      </small>
      <b class={figures.length > 4 ? `stock ${figures.length > 5 ? "crowded" : "snug"}` : "stock"}>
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
