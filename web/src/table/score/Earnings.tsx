import type { Score } from "../../api/types";
import { Marker } from "../../ui/players/Marker";
import { t } from "../../words";
import { useTable, useTableData } from "../session/context";

/** What each card earned its owner: its points, and its gains and costs during the game. */
export function Earnings({ score }: { score: Score }) {
  const { session } = useTable();
  const { ui, state } = session;
  const { value } = useTableData(() => session.get("/tables/{id}/earnings"));
  const { earnings = [], cards: cardsByPlayer = {} } = value ?? {};

  const cardsOf = (player: string) => {
    const own = earnings.filter((item) => item.player === player);
    const owned = cardsByPlayer[player] ?? [];
    const cards = [...new Set([...own.map((item) => item.card), ...owned])].map((card) => {
      const lines = score.breakdown.filter(
        (line) => line.player === player && line.source === card,
      );
      const gains = own
        .filter((item) => item.card === card)
        .map(({ text }) => text)
        .filter(Boolean);
      return { card, gains, points: lines.reduce((sum, line) => sum + line.points, 0) };
    });
    return cards
      .filter((item) => item.points || item.gains.length || owned.includes(item.card))
      .sort((a, b) => b.points - a.points);
  };

  return session.players.map((player) => {
    const cards = cardsOf(player);
    return (
      cards.length > 0 && (
        <details key={player}>
          <summary>
            <Marker player={player} /> {t("earnings_of", { name: session.nameOf(player) })}
          </summary>
          <ul class="changes">
            {cards.map(({ card, gains, points }) => (
              <li key={card}>
                <span class="row-text">
                  {ui.sourceName(card, state)}
                  <small>{gains.join(" · ") || (!points && t("no_earnings"))}</small>
                </span>
                {points !== 0 && <b>{t("n_points", { points })}</b>}
              </li>
            ))}
          </ul>
        </details>
      )
    );
  });
}
