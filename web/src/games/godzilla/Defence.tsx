import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { Stepper, Toggle } from "../../ui/fields";
import { Cards, useDeck } from "./Cards";
import { ClashIcon } from "./icons";
import { type Face, offersOf, useGodzilla } from "./model";
import { m } from "./words";

export function Defence({ hit }: { hit: Schemas["GodzillaHit"] }) {
  const { session, state, enter } = useGodzilla();
  const player = hit.target;
  const { deck, offers } = useDeck(player, (face) => face.defence > 0);
  const [bonus, setBonus] = useState(0);
  const [losesToken, setLosesToken] = useState(false);
  const defend = (card?: string, face?: Face) =>
    enter({ type: "defend", player, card, face, bonus, loses_token: losesToken || undefined });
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
        {state.king === player && (
          <Toggle label={m("loses_token")} on={losesToken} onChange={setLosesToken} />
        )}
      </details>
    </section>
  );
}
