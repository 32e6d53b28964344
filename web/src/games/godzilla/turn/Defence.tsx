import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { limitAt } from "../../../table/model/limits";
import { Button, Stepper, Toggle } from "../../../ui/controls";
import { Cards, useDeck } from "../cards/Cards";
import { GameIcon } from "../icons";
import { type Face, offersOf, useGodzilla } from "../model";
import { t } from "../words";
import { Waiting } from "./Waiting";

/** Lets the players override the assumed rules. */
type Exceptions = Pick<Schemas["GodzillaDefend"], "free" | "stops_effects" | "loses_token">;

/** Every phone shows the damage. The defence options are collapsed except on the target's. */
export function Defence({ hit, viewer }: { hit: Schemas["GodzillaHit"]; viewer: string }) {
  const { session } = useGodzilla();
  const name = session.nameOf(hit.target);
  const [isExpanded, setExpanded] = useState(false);
  return (
    <section class="stack clash-hit">
      <h3>
        <GameIcon of="attack" />{" "}
        {t("is_hit", { by: session.nameOf(hit.by), name, damage: hit.damage })}
      </h3>
      {viewer === hit.target ? (
        <DefenceOptions player={hit.target} />
      ) : (
        <>
          <Waiting seats={[hit.target]} />
          <details onToggle={(event) => setExpanded(event.currentTarget.open)}>
            <summary>{t("answer_for", { name })}</summary>
            <div class="stack">{isExpanded && <DefenceOptions player={hit.target} />}</div>
          </details>
        </>
      )}
    </section>
  );
}

function DefenceOptions({ player }: { player: string }) {
  const { state, enter } = useGodzilla();
  const { deck, offers } = useDeck(player, (face) => face.defence > 0 || face.read_for === "turn");
  const [bonus, setBonus] = useState(0);
  const [exceptions, setExceptions] = useState<Exceptions>({});
  const defend = (card?: string, face?: Face) =>
    enter({ type: "defend", player, card, face, bonus, ...exceptions });
  const exception = (label: string, key: keyof Exceptions, value = true) => (
    <Toggle
      label={label}
      on={exceptions[key] === value}
      onChange={(on) => setExceptions({ ...exceptions, [key]: on ? value : undefined })}
    />
  );
  return (
    <>
      <Button primary onClick={() => defend()}>
        {t("no_defence")}
      </Button>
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
