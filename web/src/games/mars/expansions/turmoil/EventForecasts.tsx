import type { Change, Schemas } from "../../../../api/types";
import { useTableData } from "../../../../table/session/context";
import type { Session } from "../../../../table/session/session";
import { Marker } from "../../../../ui/players/Marker";
import { signed } from "../../../../words/fill";
import { labelOf } from "../../labels";
import { type MarsState, printed, useMars } from "../../model";
import { t } from "../words";
import {
  EVENT_PREFIX,
  eventName,
  formatSentence,
  PLACES,
  type Place,
  partyName,
  turmoilOf,
} from "./model";

async function loadForecasts(session: Session) {
  return (
    await session.get("/tables/{id}/forecasts", { before: session.past.value?.entry.revision })
  ).forecasts;
}

/** Production comes before the event, so a loss of stock includes the current shortfall. */
function formatChange({ key, before, after, shortfall }: Change, state: MarsState): string[] {
  const label = labelOf(key, state);
  const unpaid = key.includes(".stock.") && state.phase !== "global_event" ? shortfall : 0;
  const amount = Number(after) - Number(before) - unpaid;
  return label && amount ? [`${label} ${signed(amount)}`] : [];
}

function formatForecast({ changes, has_choice }: Schemas["Forecast"], state: MarsState): string {
  const what = changes.flatMap((change) => formatChange(change, state)).join(", ") || t("nothing");
  return has_choice ? t("or_as_chosen", { what }) : what;
}

/** The events on the board, and their effect on each player in the current state. */
export function EventForecasts({ places = PLACES }: { places?: readonly Place[] }) {
  const { state, session } = useMars();
  const { value, error } = useTableData(loadForecasts);
  const forecasts = (!error && value) || [];
  return places.map((place) => {
    const event = printed.global_events.find(({ id }) => id === turmoilOf(state).events[place]);
    if (!event) return null;
    const eventForecasts = forecasts.filter(
      ({ subject }) => subject.source === EVENT_PREFIX + event.id,
    );
    return (
      <section key={place} class="panel global-event" aria-label={t(place)}>
        <h3>
          <small>{t(place)}</small> {eventName(event.id)}
        </h3>
        <small>
          {formatSentence(event.gist)}
          {place !== "current" && ` · ${t("then_joins", { party: partyName(event.current) })}`}
        </small>
        <ul>
          {eventForecasts.map((forecast) => (
            <li key={forecast.player}>
              <span>
                <Marker player={forecast.player} /> {session.nameOf(forecast.player)}
              </span>
              <b>{formatForecast(forecast, state)}</b>
            </li>
          ))}
        </ul>
      </section>
    );
  });
}
