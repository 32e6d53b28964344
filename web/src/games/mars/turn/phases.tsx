import type { ComponentType } from "preact";
import { Button, NumberButtons, range } from "../../../ui/controls";
import { useFormState } from "../../../ui/forms/useFormState";
import type { Phase } from "../expansion";
import { BuyHandButton } from "../hand/BuyHandButton";
import { useHand } from "../hand/useHand";
import { MarsIcon } from "../icons";
import { offersOf, printed, useMars } from "../model";
import { t } from "../words";
import { Actions, type ActionsProps } from "./Actions";
import { MissedGameEnd, mayHaveEnded } from "./MissedGameEnd";
import { Waiting } from "./Waiting";

/** The screen under the mat in each of the base game's phases. Expansions add their own. */
export const PHASES = {
  setup: Waiting,
  research: Research,
  action: Actions,
  final_greenery: FinalGreenery,
  finished: () => null,
} satisfies Partial<Record<Phase, ComponentType<ActionsProps>>>;

function Research({ player, offers }: ActionsProps) {
  const { session, state, enterPaid, enterOffer } = useMars();
  const hand = useHand(player);
  const [playingOn, playOn] = useFormState(`playing_on.${state.generation}`, false);
  if (mayHaveEnded(state) && !playingOn) return <MissedGameEnd onPlayOn={() => playOn(true)} />;
  if (!session.waitingOn.includes(player)) return <Waiting />;
  const buy = (count: number) => {
    const offer = offersOf(offers, "buy_cards").find((offer) => offer.move.count === count);
    return offer ? enterOffer(offer) : enterPaid({ type: "buy_cards", player, count });
  };
  return (
    <>
      <NumberButtons
        label={t("cards_bought")}
        counts={range(0, printed.research_cards)}
        onPick={buy}
      />
      <BuyHandButton count={hand.researchedCount} most={printed.research_cards} onBuy={buy} />
    </>
  );
}

function FinalGreenery({ player }: ActionsProps) {
  const { session, enter } = useMars();
  if (!session.waitingOn.includes(player)) return <Waiting />;
  return (
    <div class="columns turn-buttons">
      <Button primary onClick={() => enter({ type: "final_greenery", player })}>
        <MarsIcon of="greenery" />
        {t("final_greenery")}
      </Button>
      <Button onClick={() => enter({ type: "finish", player })}>{t("finish")}</Button>
    </div>
  );
}
