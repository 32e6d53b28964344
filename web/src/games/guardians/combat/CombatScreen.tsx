import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls";
import { ScrollToTop } from "../../../ui/ScrollToTop";
import { Sheet } from "../../../ui/Sheet";
import { AbilityButtons, HiddenAbilityButtons } from "../abilities/AbilityButtons";
import { Board } from "../board/Board";
import { useShownCards } from "../cards/useShownCards";
import { GameIcon } from "../icons";
import { type Combat, cardName, enemyOf, type Seat, useGuardians } from "../model";
import { useEnterAndClose } from "../useEnterAndClose";
import { t } from "../words";
import { AreaAttacks, PlayedCards, UnnamedBearers } from "./CardsInPlay";
import { CombatReminders } from "./CombatReminders";
import { Fighters } from "./Fighters";
import { MatchUp } from "./MatchUp";
import { Outcomes } from "./Outcomes";
import { MatchUpPicker, RevealButtons } from "./RevealButtons";

/** Players enter either only the outcome, or each card. */
export function CombatScreen({ player, combat }: { player: Seat; combat: Combat }) {
  const { session, state, enter } = useGuardians();
  const [isCardByCard, setCardByCard] = useState(false);
  const [isOutcomeOpen, setOutcomeOpen] = useState(false);
  const [isMatching, setMatching] = useState(false);
  // Load the picker's suggestions before it opens.
  useShownCards();
  const [picked, setPicked] = useState("");
  const { space, attacker, against_guardian, fighters, commands, areas, played } = combat;
  const hasBegun = Object.keys({ ...fighters, ...commands, ...areas, ...played }).length > 0;
  const names = { name: session.nameOf(attacker), enemy: session.nameOf(enemyOf(attacker)), space };
  const terrain = state.terrain[space];
  return (
    <>
      <ScrollToTop trigger={`${isCardByCard} ${combat.bout?.fighters}`} />
      <p class="g-prompt">
        <GameIcon of="combat" /> <b>{t(against_guardian ? "assault_on" : "attack_on", names)}</b>{" "}
        {terrain && <small>{cardName(terrain.card, state)}</small>}
      </p>
      <UnnamedBearers combat={combat} />
      {isCardByCard || hasBegun ? (
        <>
          {combat.bout && (
            <MatchUp
              key={combat.bout.fighters.join()}
              player={player}
              combat={combat}
              bout={combat.bout}
            />
          )}
          <CombatReminders combat={combat} onPick={setPicked} />
          <RevealButtons combat={combat} onMatchUp={() => setMatching(true)} />
          <AbilityButtons />
          <HiddenAbilityButtons />
          <Fighters combat={combat} picked={picked} onPick={setPicked} />
          {Object.keys(fighters).length > 0 && <small>{t("tap_a_creature")}</small>}
          <AreaAttacks combat={combat} />
          <PlayedCards combat={combat} />
          <div class="g-actions">
            <Button onClick={() => setOutcomeOpen(true)}>{t("state_outcome")}</Button>
            <Button
              class={combat.bout ? "primary" : "dim"}
              onClick={() => enter({ type: "end_combat", player }, { review: true })}
            >
              {t("count_survivors")}
            </Button>
          </div>
        </>
      ) : (
        <>
          <small>{t("quick_note")}</small>
          <Outcomes player={player} onPick={enter} />
          <div class="g-actions">
            <Button primary onClick={() => setMatching(true)}>
              {t("match_up")}
            </Button>
            <Button onClick={() => setCardByCard(true)}>{t("card_by_card")}</Button>
          </div>
          <AbilityButtons />
          <HiddenAbilityButtons />
        </>
      )}
      <Board />
      {isMatching && (
        <MatchUpPicker player={player} combat={combat} onClose={() => setMatching(false)} />
      )}
      {isOutcomeOpen && <OutcomeSheet player={player} onClose={() => setOutcomeOpen(false)} />}
    </>
  );
}

function OutcomeSheet({ player, onClose }: { player: Seat; onClose: () => void }) {
  return (
    <Sheet title={t("state_outcome")} onClose={onClose}>
      <Outcomes player={player} onPick={useEnterAndClose(onClose)} />
    </Sheet>
  );
}
