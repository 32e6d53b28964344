import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { EVERYONE } from "../../../storage";
import { Delta } from "../../../table/entries/Delta";
import { Button } from "../../../ui/controls";
import { Icon } from "../../../ui/Icon";
import { ScrollToTop } from "../../../ui/ScrollToTop";
import { SheetButton } from "../../../ui/SheetButton";
import { AbilityButtons, AbilityOffers, HiddenAbilityButtons } from "../abilities/AbilityButtons";
import { Board } from "../board/Board";
import { CardNote } from "../cards/CardNote";
import { CardPicker } from "../cards/CardPicker";
import { Accessories, LastingEffects } from "../cards/PermanentCards";
import { PlayCardPicker } from "../cards/PlayCardPicker";
import { DeckCheck } from "../checks/DeckCheck";
import { PrivateButton } from "../checks/PrivateSheet";
import { StackCheck } from "../checks/StackCheck";
import { CombatScreen } from "../combat/CombatScreen";
import { MyDecksButton } from "../decks/MyDecks";
import { upgradeCombat } from "../formats";
import {
  cardName,
  cardOf,
  type GuardiansState,
  playerOf,
  printed,
  type Seat,
  useGuardians,
} from "../model";
import { t } from "../words";
import { ChooseGuardian } from "./ChooseGuardian";
import { GuardianAttacks } from "./GuardianAttacks";
import { LayTerrain } from "./LayTerrain";
import { Movement } from "./Movement";
import { Organising } from "./Organising";
import { HiddenCardReminders, Reminders } from "./Reminders";

const PHASES: Record<GuardiansState["phase"], ComponentType<{ player: Seat }>> = {
  setup: ChooseGuardian,
  organise: Organising,
  movement: Movement,
  settlement: LayTerrain,
  finished: Board,
};

export function Play(props: { player: string }) {
  const player = props.player as Seat;
  const { session, state, enter } = useGuardians();
  const [isPickingCard, setPickingCard] = useState(false);
  // Each change of this count scrolls back to the board.
  const [pickCount, setPickCount] = useState(0);
  const closePicker = () => {
    setPickingCard(false);
    setPickCount(pickCount + 1);
  };
  const Phase = PHASES[state.phase];
  const isOver = state.phase === "finished";
  const isTurnUnderWay = !isOver && state.phase !== "setup";
  const isShared = session.seat.value === EVERYONE;
  const cardIcon = <Icon name="card" />;
  return (
    <AbilityOffers>
      <ScrollToTop trigger={`${state.combat?.space} ${pickCount}`} />
      {state.combat && !isOver ? (
        <CombatScreen player={player} combat={upgradeCombat(state.combat)} />
      ) : (
        <>
          {!isOver && <GuardianAttacks />}
          {isTurnUnderWay && state.phase !== "organise" && (
            <>
              <Reminders />
              <AbilityButtons />
            </>
          )}
          <Phase player={player} />
          {isTurnUnderWay && <HiddenAbilityButtons />}
          <HiddenCardReminders />
        </>
      )}
      <h2>{t("at_any_time")}</h2>
      <div class="g-actions">
        <PrivateButton label={t("check_stack")}>
          {(close) => <StackCheck player={player} isShared={isShared} onClose={close} />}
        </PrivateButton>
        <PrivateButton label={t("check_deck")}>
          {(close) => <DeckCheck isShared={isShared} onClose={close} />}
        </PrivateButton>
        <MyDecksButton player={player} isShared={isShared} />
        <SheetButton label={[cardIcon, t("cards")]}>
          {(close) => <CardPicker title={t("cards")} kinds={[]} onClose={close} />}
        </SheetButton>
        {isTurnUnderWay && !state.combat && (
          <Button onClick={() => setPickingCard(true)}>{t("play_card")}</Button>
        )}
        {!isOver && (
          <Button onClick={() => enter({ type: "concede", player }, { review: true })}>
            {t("concede")}
          </Button>
        )}
      </div>
      {isTurnUnderWay && <AbilityButtons anyTime />}
      <LastingEffects />
      <Accessories />
      <Holdings player={player} />
      {isPickingCard && <PlayCardPicker player={player} onClose={closePicker} />}
    </AbilityOffers>
  );
}

export function Holdings({ player }: { player: string }) {
  const { session, state } = useGuardians();
  const { guardian, stronghold, deck, stones, shields_captured } = playerOf(state, player);
  const card = guardian && cardOf(guardian, state);
  const lands = session.status.figures.lands?.[player];
  return (
    <p class="g-holdings">
      <b>
        {`${t("stones")} ${stones ?? "–"}`}
        <Delta of={stones} />
        {` · ${t("shields_captured")} ${shields_captured}/${printed.shields_to_win}`}
        <Delta of={shields_captured} />
        {` · ${t("lands")} ${lands}/${printed.lands_to_win}`}
        <Delta of={lands} />
        {deck != null && ` · ${t("deck")} ${deck}`}
        <Delta of={deck} />
      </b>
      {[guardian, stronghold].flatMap((id) => (id ? cardName(id, state) : [])).join(" · ")}
      <small>{card && <CardNote id={guardian} card={card} />}</small>
    </p>
  );
}
