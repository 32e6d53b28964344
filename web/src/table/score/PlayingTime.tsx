import { PlayerFigures } from "../people/PlayerFigures";
import { useTable, useTableData } from "../session/context";
import { t } from "../words";

export function formatDuration(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (minutes < 60) return t("minutes", { minutes });
  return t("hours_minutes", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** The game's time, and each player's. A table of counters has no turns, so only the first. */
export function PlayingTime() {
  const { session } = useTable();
  const { value: time } = useTableData(() => session.get("/tables/{id}/time"));
  if (!time) return null;
  const hasTurns = !session.isCountersOnly && session.players.length > 1;
  return (
    <section class="stack playing-time">
      <h2>{t("playing_time", { time: formatDuration(time.total) })}</h2>
      {hasTurns && (
        <PlayerFigures figureOf={(player) => formatDuration(time.players[player] ?? 0)} />
      )}
      <small>{t("playing_time_note")}</small>
    </section>
  );
}
