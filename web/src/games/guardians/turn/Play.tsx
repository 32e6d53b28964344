import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { EVERYONE } from "../../../storage";
import { Delta } from "../../../table/entries/Delta";
import { Button } from "../../../ui/controls";
import { Icon } from "../../../ui/Icon";
import { ScrollToTop } from "../../../ui/ScrollToTop";
import { AbilityButtons, AbilityOffers, HiddenAbilityButtons } from "../abilities/AbilityButtons";
import { Board } from "../board/Board";
import { CardNote, CardPicker } from "../cards/CardPicker";
import { Accessories, LastingEffects } from "../cards/PermanentCards";
import { PlayCard } from "../cards/PlayCard";
import { DeckCheck } from "../checks/DeckCheck";
import { StackCheck } from "../checks/StackCheck";
import { CombatScreen } from "../combat/CombatScreen";
import { MyDecksButton } from "../decks/MyDecks";
import { upgradeCombat } from "../formats";
import { GameIcon } from "../icons";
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
import { Movement } from "./Movement";
import { Organising } from "./Organising";
import { HiddenCardReminders, Reminders } from "./Reminders";
import { Settlement } from "./Settlement";

const PHASES: Record<GuardiansState["phase"], ComponentType<{ player: Seat }>> = {
  setup: ChooseGuardian,
  organise: Organising,
  movement: Movement,
  settlement: Settlement,
  finished: Board,
};

export function Play(props: { player: string }) {
  const player = props.player as Seat;
  const { session, state, enter } = useGuardians();
  const [sheet, setSheet] = useState<"stack" | "deck" | "cards" | "play" | null>(null);
  const close = () => setSheet(null);
  const [cardsPlayed, setCardsPlayed] = useState(0);
  const closeAndShowBoard = () => {
    close();
    setCardsPlayed(cardsPlayed + 1);
  };
  const Phase = PHASES[state.phase];
  const isOver = state.phase === "finished";
  const isTurnUnderWay = !isOver && state.phase !== "setup";
  const isShared = session.seat.value === EVERYONE;
  return (
    <AbilityOffers>
      <ScrollToTop trigger={`${state.combat?.space} ${cardsPlayed}`} />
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
        <Button onClick={() => setSheet("stack")}>
          <GameIcon of="hidden" />
          {t("check_stack")}
        </Button>
        <Button onClick={() => setSheet("deck")}>
          <GameIcon of="hidden" />
          {t("check_deck")}
        </Button>
        <MyDecksButton player={player} isShared={isShared} />
        <Button onClick={() => setSheet("cards")}>
          <Icon name="card" />
          {t("cards")}
        </Button>
        {!isOver && !state.combat && state.phase !== "setup" && (
          <Button onClick={() => setSheet("play")}>{t("play_card")}</Button>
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
      {sheet === "play" && <PlayCard player={player} onClose={closeAndShowBoard} />}
      {sheet === "stack" && <StackCheck player={player} isShared={isShared} onClose={close} />}
      {sheet === "deck" && <DeckCheck isShared={isShared} onClose={close} />}
      {sheet === "cards" && <CardPicker title={t("cards")} kinds={[]} onClose={close} />}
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
