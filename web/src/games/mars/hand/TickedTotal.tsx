import { IconButton } from "../../../ui/Icon";
import { term } from "../../../words";
import { canCheckPrices } from "../cards/canCheckPrices";
import { type Currency, cardName, offersOf, type Units, useMars } from "../model";
import { listObstacles, totalOf, useOffersInOrder } from "./cardOffers";
import { t } from "./words";

interface Props {
  player: string;
  /** In the order in which they were ticked. */
  cards: string[];
  onClear: () => void;
}

/** What the ticked cards cost together, against what the player has. */
export function TickedTotal({ player, cards, onClear }: Props) {
  const { session, state } = useMars();
  const offers = useOffersInOrder(player, cards);
  const { cost, paid, held } = totalOf(offers ?? []);
  const owned: Units = { ...held, ...state.players[player]?.stock };
  const payments = (Object.entries(paid) as [Currency, number][]).map(([id, amount]) =>
    t("spends", { amount, resource: term("resource", id), held: owned[id] ?? 0 }),
  );
  // The later cards are judged as if this one had been played, so only its faults are certain.
  const blocked = offersOf(offers ?? [], "play_card").find(
    (offer) => listObstacles(offer).length > 0,
  );
  return (
    <div class="panel inline pinned hand-total">
      <p class="row-text" role="status">
        {offers && canCheckPrices(session) ? (
          <>
            <b>{t("total", { count: cards.length, cost })}</b>
            <span>{payments.join(" · ")}</span>
          </>
        ) : (
          t(canCheckPrices(session) ? "loading" : "unreachable")
        )}
        {blocked && (
          <b class="card-breach">
            {t("card_lacks", {
              card: cardName(blocked.move.card),
              what: listObstacles(blocked).join(" · "),
            })}
          </b>
        )}
      </p>
      <IconButton icon="close" label={t("clear_ticks")} onClick={onClear} />
    </div>
  );
}
