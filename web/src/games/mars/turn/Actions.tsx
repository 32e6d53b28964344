import { useState } from "preact/hooks";
import type { Offer } from "../../../api/types";
import { NumberButtons, range } from "../../../ui/controls";
import { Icon } from "../../../ui/Icon";
import { Sheet } from "../../../ui/Sheet";
import { CardSearch } from "../cards/CardSearch";
import { PlayerPanels, type PlayerProps } from "../expansion";
import { HonoursSheet } from "../honours/HonoursSheet";
import { MarsIcon } from "../icons";
import { cardsIn } from "../inPlay";
import { cardName, isSolo, type MarsMove, offersOf, printed, useMars, whyNot } from "../model";
import { t } from "../words";
import { ActionButton } from "./ActionButton";
import { OfferRows } from "./OfferRows";

export interface ActionsProps extends PlayerProps {
  /** The moves that have a button here. */
  offers: Offer[];
  /** Every move, as it was judged when the phase began. */
  listed: Offer[];
}

const MOST_IN_PAIRS = 8;

type Picker = "card" | "projects" | "honours" | "sell";

/** Everything a player can do on their turn. What is on every turn keeps its place. */
export function Actions({ player, me, offers, listed }: ActionsProps) {
  const { state, enter, take, drafts } = useMars();
  const [picker, setPicker] = useState<Picker | null>(null);
  // With nobody else left to play, ending a turn would only start the next.
  const isAlone = Object.values(state.players).every((each) => each === me || each.passed);
  const midTurn = state.active_player === player && state.actions_taken > 0 && !isAlone;
  const mustEnd = midTurn || me.extra_actions > 0;
  // In an outage the state may not show that a turn has begun, so both ways to end it are offered.
  const ahead = drafts.lastAheadOfTurn(player);
  const mayBeMidTurn = ahead && ahead.type !== "end_turn" && ahead.type !== "pass" && !isAlone;
  const hasTurn = state.active_player === player || state.house_rules.includes("out_of_turn");
  // One that is impossible lapses with the next action.
  const owesFirst = me.first_action_owed && !whyNot(offersOf(offers, "first_action")[0]);
  const conversions = [
    ...offersOf(offers, "convert_plants").map((offer) => ["plants", offer] as const),
    ...offersOf(offers, "convert_heat").map((offer) => ["heat", offer] as const),
  ];
  const actions = offersOf(offers, "card_action");
  const isCrowded = actions.length > MOST_IN_PAIRS;
  const unused = actions.filter((offer) => !me.used_actions.includes(offer.move.card));

  return (
    <>
      {me.extra_actions > 0 && (
        <p role="status">{t("extra_actions", { count: me.extra_actions })}</p>
      )}
      {owesFirst && (
        <button
          type="button"
          class="primary"
          onClick={() => enter({ type: "first_action", player })}
        >
          {t("first_action_of", { card: cardName(me.first_action_of ?? me.corporation ?? "") })}
        </button>
      )}
      <div class="turn-buttons">
        <button
          type="button"
          class={hasTurn && !owesFirst ? "primary" : undefined}
          onClick={() => setPicker("card")}
        >
          <Icon name="card" />
          {t("play_a_card")}
        </button>
        {(mustEnd || mayBeMidTurn) && (
          <button type="button" onClick={() => enter({ type: "end_turn", player })}>
            {t("end_turn")}
          </button>
        )}
        {!mustEnd && (
          <button
            type="button"
            disabled={me.passed}
            onClick={() => enter({ type: "pass", player })}
          >
            {t(me.passed ? "passed" : "pass")}
          </button>
        )}
      </div>
      <div class="pickers turn-pickers">
        <button type="button" onClick={() => setPicker("projects")}>
          {t("standard_projects")}
        </button>
        {!isSolo(state) && (
          <button type="button" onClick={() => setPicker("honours")}>
            {t("honours")}
          </button>
        )}
        <button type="button" onClick={() => setPicker("sell")}>
          {t("sell_patents")}
        </button>
        <PlayerPanels at="pickers" player={player} me={me} />
      </div>
      <div class={isCrowded ? "pairs shortcuts crowded" : "pairs shortcuts"}>
        <PlayerPanels at="turn" player={player} me={me} />
        {conversions.map(
          ([resource, offer]) =>
            !whyNot(offer) && (
              <button type="button" key={resource} onClick={() => take(offer)}>
                <MarsIcon of={resource} />
                {t(`convert_${resource}`)}
              </button>
            ),
        )}
        {unused.map((offer) => (
          <ActionButton
            key={offer.move.card}
            card={offer.move.card}
            me={me}
            dim={Boolean(whyNot(offer))}
            isCrowded={isCrowded}
            onClick={() => take(offer)}
          />
        ))}
      </div>
      {picker && <Pick {...{ picker, player, me, listed }} onClose={() => setPicker(null)} />}
    </>
  );
}

function Pick(props: Omit<ActionsProps, "offers"> & { picker: Picker; onClose: () => void }) {
  const { picker, player, me, listed, onClose } = props;
  const { state, enter, reviewPaid } = useMars();
  const rows = (...types: MarsMove["type"][]) => (
    <OfferRows {...{ player, types, listed }} onTake={onClose} />
  );

  switch (picker) {
    case "card":
      return (
        <CardSearch
          title={t("play_a_card")}
          cards={cardsIn(state, ...printed.project_kinds)}
          player={player}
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
    case "honours":
      return <HonoursSheet {...{ player, listed, onClose }} />;
    case "sell":
      return (
        <Sheet title={t("sell_patents")} onClose={onClose}>
          <NumberButtons
            label={t("cards_sold")}
            counts={range(1, Math.min(Math.max(me.hand, 5), 60))}
            onPick={(count) => {
              onClose();
              enter({ type: "sell_patents", player, count });
            }}
          />
        </Sheet>
      );
  }
}
