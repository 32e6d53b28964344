import { useState } from "preact/hooks";
import type { Offer } from "../../../api/types";
import { Button } from "../../../ui/controls";
import { Icon } from "../../../ui/Icon";
import { Sheet } from "../../../ui/Sheet";
import { CardSearch } from "../cards/CardSearch";
import { PlayerPanels, type PlayerProps } from "../expansion";
import { SaleSheet } from "../hand/SaleSheet";
import { useHand } from "../hand/useHand";
import { MarsIcon } from "../icons";
import { cardsIn } from "../inPlay";
import { ClaimSheet } from "../milestones_awards/ClaimSheet";
import { breachOf, cardName, isSolo, type MarsMove, offersOf, printed, useMars } from "../model";
import { t } from "../words";
import { CardActionButton } from "./CardActionButton";
import { OfferRows } from "./OfferRows";

export interface ActionsProps extends PlayerProps {
  /** The moves that have a button here. */
  offers: Offer[];
  /** Every move, as it was judged when the phase began. */
  phaseOffers: Offer[];
}

const MAX_IN_TWO_COLUMNS = 8;

type Picker = "card" | "projects" | "milestones_awards" | "sell";

/** Everything a player can do on their turn. Buttons that appear on every turn never move. */
export function Actions({ player, me, offers, phaseOffers }: ActionsProps) {
  const { state, enter, enterOffer, writer } = useMars();
  const [picker, setPicker] = useState<Picker | null>(null);
  // With nobody else left to play, ending a turn would only start the next.
  const isAlone = Object.values(state.players).every((other) => other === me || other.passed);
  const midTurn = state.active_player === player && state.actions_taken > 0 && !isAlone;
  const mustEnd = midTurn || me.extra_actions > 0;
  // Offline, the state may not show that the turn has begun, so offer both End turn and Pass.
  const lastQueued = writer.lastAheadOfTurn(player);
  const mayBeMidTurn =
    lastQueued && lastQueued.type !== "end_turn" && lastQueued.type !== "pass" && !isAlone;
  const hasTurn = state.active_player === player || state.house_rules.includes("out_of_turn");
  // An impossible first action is dropped at the next action.
  const owesFirst = me.first_action_owed && !breachOf(offersOf(offers, "first_action")[0]);
  const conversions = [
    ...offersOf(offers, "convert_plants").map((offer) => ["plants", offer] as const),
    ...offersOf(offers, "convert_heat").map((offer) => ["heat", offer] as const),
  ];
  const actions = offersOf(offers, "card_action");
  const isCrowded = actions.length > MAX_IN_TWO_COLUMNS;

  return (
    <>
      {me.extra_actions > 0 && (
        <p role="status">{t("extra_actions", { count: me.extra_actions })}</p>
      )}
      {owesFirst && (
        <Button primary onClick={() => enter({ type: "first_action", player })}>
          {t("first_action_of", { card: cardName(me.first_action_of ?? me.corporation ?? "") })}
        </Button>
      )}
      <div class="columns turn-buttons">
        <Button primary={hasTurn && !owesFirst} onClick={() => setPicker("card")}>
          <Icon name="card" />
          {t("play_a_card")}
        </Button>
        {(mustEnd || mayBeMidTurn) && (
          <Button onClick={() => enter({ type: "end_turn", player })}>{t("end_turn")}</Button>
        )}
        {!mustEnd && (
          <Button disabled={me.passed} onClick={() => enter({ type: "pass", player })}>
            {t(me.passed ? "passed" : "pass")}
          </Button>
        )}
      </div>
      <div class="pickers turn-pickers">
        <Button onClick={() => setPicker("projects")}>{t("standard_projects")}</Button>
        {!isSolo(state) && (
          <Button onClick={() => setPicker("milestones_awards")}>{t("milestones_awards")}</Button>
        )}
        <Button onClick={() => setPicker("sell")}>{t("sell_patents")}</Button>
        <PlayerPanels at="pickers" player={player} me={me} />
      </div>
      <div class={isCrowded ? "pairs shortcuts crowded" : "pairs shortcuts"}>
        <PlayerPanels at="turn" player={player} me={me} />
        {conversions.map(
          ([resource, offer]) =>
            !breachOf(offer) && (
              <Button key={resource} onClick={() => enterOffer(offer)}>
                <MarsIcon of={resource} />
                {t(`convert_${resource}`)}
              </Button>
            ),
        )}
        {actions.map((offer) => (
          <CardActionButton
            key={offer.move.card}
            card={offer.move.card}
            me={me}
            dim={Boolean(breachOf(offer))}
            isCrowded={isCrowded}
            onClick={() => enterOffer(offer)}
          />
        ))}
      </div>
      {picker && (
        <PickerSheet {...{ picker, player, me, phaseOffers }} onClose={() => setPicker(null)} />
      )}
    </>
  );
}

function PickerSheet(
  props: Omit<ActionsProps, "offers"> & { picker: Picker; onClose: () => void },
) {
  const { picker, player, me, phaseOffers, onClose } = props;
  const { state, reviewPaid } = useMars();
  const hand = useHand(player);
  const rows = (...types: MarsMove["type"][]) => (
    <OfferRows {...{ player, types, phaseOffers }} onEnter={onClose} />
  );

  switch (picker) {
    case "card":
      return (
        <CardSearch
          title={t("play_a_card")}
          cards={cardsIn(state, ...printed.project_kinds)}
          player={player}
          suggested={hand.isOwn ? hand.cards : undefined}
          unlisted={{
            kinds: printed.project_kinds,
            onPick: (face) => reviewPaid({ type: "play_unknown_card", player, face }),
          }}
          onClose={onClose}
          onPick={(card) => reviewPaid({ type: "play_card", player, card: card.id })}
        />
      );
    case "projects":
      return (
        <Sheet title={t("standard_projects")} onClose={onClose}>
          {rows("standard_project")}
          <h2>{t("conversions")}</h2>
          {rows("convert_plants", "convert_heat")}
        </Sheet>
      );
    case "milestones_awards":
      return <ClaimSheet {...{ player, phaseOffers, onClose }} />;
    case "sell":
      return <SaleSheet {...{ player, me, onClose }} />;
  }
}
