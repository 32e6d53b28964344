import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { Stepper, Toggle } from "../../ui/fields";
import { Cards, useDeck } from "./Cards";
import { ClashIcon } from "./icons";
import { type Face, offersOf, useGodzilla } from "./model";
import { m } from "./words";

/** What a table may state in place of our readings. */
type Stated = Pick<Schemas["GodzillaDefend"], "free" | "stops_effects" | "loses_token">;

export function Defence({ hit }: { hit: Schemas["GodzillaHit"] }) {
  const { session, state, enter } = useGodzilla();
  const player = hit.target;
  const { deck, offers } = useDeck(player, (face) => face.defence > 0);
  const [bonus, setBonus] = useState(0);
  const [stated, setStated] = useState<Stated>({});
  const defend = (card?: string, face?: Face) =>
    enter({ type: "defend", player, card, face, bonus, ...stated });
  const exception = (label: string, key: keyof Stated, value = true) => (
    <Toggle
      label={label}
      on={stated[key] === value}
      onChange={(on) => setStated({ ...stated, [key]: on ? value : undefined })}
    />
  );
  const facts = { by: session.nameOf(hit.by), name: session.nameOf(player), damage: hit.damage };
  return (
    <section class="stack clash-hit">
      <h3>
        <ClashIcon of="attack" /> {m("is_hit", facts)}
      </h3>
      <button type="button" class="primary" onClick={() => defend()}>
        {m("no_defence")}
      </button>
      <Cards player={player} deck={deck} offers={offersOf(offers, "defend")} onPlay={defend} />
      <details>
        <summary>{m("defence_extras")}</summary>
        <Stepper label={m("defence_bonus")} value={bonus} most={9} onChange={setBonus} />
        {exception(m("defence_is_free"), "free")}
        {exception(m("stops_effects"), "stops_effects")}
        {state.king === player && exception(m("loses_token"), "loses_token")}
        {state.king === player && exception(m("keeps_token"), "loses_token", false)}
      </details>
    </section>
  );
}
