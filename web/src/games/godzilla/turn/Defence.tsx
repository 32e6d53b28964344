import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { limitAt } from "../../../table/model/limits";
import { Stepper, Toggle } from "../../../ui/controls";
import { Cards, useDeck } from "../cards/Cards";
import { ClashIcon } from "../icons";
import { type Face, offersOf, useGodzilla } from "../model";
import { t } from "../words";
import { Waiting } from "./Waiting";

/** What a table may state in place of our readings. */
type Stated = Pick<Schemas["GodzillaDefend"], "free" | "stops_effects" | "loses_token">;

/** Every phone shows the damage. Only its target's has the answers in plain view. */
export function Defence({ hit, viewer }: { hit: Schemas["GodzillaHit"]; viewer: string }) {
  const { session } = useGodzilla();
  const name = session.nameOf(hit.target);
  const [standsIn, setStandsIn] = useState(false);
  return (
    <section class="stack clash-hit">
      <h3>
        <ClashIcon of="attack" />{" "}
        {t("is_hit", { by: session.nameOf(hit.by), name, damage: hit.damage })}
      </h3>
      {viewer === hit.target ? (
        <Answers player={hit.target} />
      ) : (
        <>
          <Waiting seats={[hit.target]} />
          <details onToggle={(event) => setStandsIn(event.currentTarget.open)}>
            <summary>{t("answer_for", { name })}</summary>
            <div class="stack">{standsIn && <Answers player={hit.target} />}</div>
          </details>
        </>
      )}
    </section>
  );
}

function Answers({ player }: { player: string }) {
  const { state, enter } = useGodzilla();
  const { deck, offers } = useDeck(player, (face) => face.defence > 0 || face.read_for === "turn");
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
  return (
    <>
      <button type="button" class="primary" onClick={() => defend()}>
        {t("no_defence")}
      </button>
      <Cards
        player={player}
        use="defence"
        deck={deck}
        offers={offersOf(offers, "defend")}
        onPlay={defend}
      />
      <details>
        <summary>{t("defence_extras")}</summary>
        <Stepper
          label={t("defence_bonus")}
          value={bonus}
          most={limitAt("defend.bonus").most}
          onChange={setBonus}
        />
        {exception(t("defence_is_free"), "free")}
        {exception(t("stops_effects"), "stops_effects")}
        {state.king === player && exception(t("loses_token"), "loses_token")}
        {state.king === player && exception(t("keeps_token"), "loses_token", false)}
      </details>
    </>
  );
}
