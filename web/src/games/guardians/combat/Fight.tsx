import { useState } from "preact/hooks";
import { ScrollToTop } from "../../../ui/ScrollToTop";
import { Sheet } from "../../../ui/Sheet";
import { Field } from "../board/Field";
import { Sign } from "../icons";
import { type Combat, cardName, enemyOf, type Seat, useGuardians } from "../model";
import { useEntering } from "../useEntering";
import { t } from "../words";
import { Bout } from "./Bout";
import { Bearers, ByHand, Played } from "./CardsInPlay";
import { Commands, Fighters } from "./Fighters";
import { Outcomes } from "./Outcomes";
import { Areas, Reveals } from "./Reveals";

/** A combat at either speed: just its outcome, or card by card. */
export function Fight({ player, combat }: { player: Seat; combat: Combat }) {
  const { session, state, enter } = useGuardians();
  const [isFull, setFull] = useState(false);
  const [stating, setStating] = useState(false);
  const [picked, setPicked] = useState("");
  const { space, attacker, against_guardian, fighters, commands, areas, played } = combat;
  const hasBegun = Object.keys({ ...fighters, ...commands, ...areas, ...played }).length > 0;
  const names = { name: session.nameOf(attacker), enemy: session.nameOf(enemyOf(attacker)), space };
  const terrain = state.terrain[space];
  return (
    <>
      <ScrollToTop trigger={`${isFull} ${combat.bout?.fighters}`} />
      <p class="g-prompt">
        <Sign of="combat" /> <b>{t(against_guardian ? "assault_on" : "attack_on", names)}</b>{" "}
        {terrain && <small>{cardName(terrain.card, state)}</small>}
      </p>
      <Bearers combat={combat} />
      {isFull || hasBegun ? (
        <>
          {combat.bout && (
            <Bout
              key={combat.bout.fighters.join()}
              player={player}
              combat={combat}
              bout={combat.bout}
            />
          )}
          <ByHand combat={combat} onPick={setPicked} />
          <Reveals player={player} combat={combat} />
          <Fighters combat={combat} picked={picked} onPick={setPicked} />
          {Object.keys(fighters).length > 0 && <small>{t("tap_a_creature")}</small>}
          <Areas combat={combat} />
          <Commands combat={combat} />
          <Played combat={combat} />
          <div class="g-actions">
            <button type="button" onClick={() => setStating(true)}>
              {t("state_outcome")}
            </button>
            <button
              type="button"
              class={combat.bout ? "primary" : "dim"}
              onClick={() => enter({ type: "end_combat", player }, { review: true })}
            >
              {t("count_survivors")}
            </button>
          </div>
        </>
      ) : (
        <>
          <small>{t("quick_note")}</small>
          <Outcomes player={player} onPick={enter} />
          <button type="button" class="primary" onClick={() => setFull(true)}>
            {t("card_by_card")}
          </button>
        </>
      )}
      <Field />
      {stating && <Stating player={player} onClose={() => setStating(false)} />}
    </>
  );
}

function Stating({ player, onClose }: { player: Seat; onClose: () => void }) {
  return (
    <Sheet title={t("state_outcome")} onClose={onClose}>
      <Outcomes player={player} onPick={useEntering(onClose)} />
    </Sheet>
  );
}
