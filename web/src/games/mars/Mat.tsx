import { term } from "../../words";
import { capitalised, signed } from "../../words/fill";
import { MarsIcon } from "./icons";
import { type Player, RESOURCES } from "./model";
import { m } from "./words";

export function Mat({ me }: { me: Player }) {
  return (
    <section class="mat" aria-label={m("mat")}>
      {RESOURCES.map((resource) => (
        <div key={resource} class={`bin ${resource}`}>
          <small>
            <MarsIcon of={resource} />
            {capitalised(term("resource", resource))}
          </small>
          <b class="stock">{me.stock[resource]}</b>
          <span class="production">
            <span class="unseen">{m("production")}</span>
            {signed(me.production[resource])}
          </span>
        </div>
      ))}
    </section>
  );
}
