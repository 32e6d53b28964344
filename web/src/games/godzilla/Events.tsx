import { useState } from "preact/hooks";
import { useOffers } from "../../table/offers";
import { Workings } from "../../table/Workings";
import { Stepper, Toggle } from "../../ui/fields";
import { Marker } from "../../ui/Marker";
import { term } from "../../words";
import { ClashIcon } from "./icons";
import { type GameEvent, offersOf, printed, useGodzilla } from "./model";
import { m } from "./words";

export function Events({ player }: { player: string }) {
  const { state } = useGodzilla();
  const events = [state.upper_event, state.lower_event];
  const due = events.find((event) => !state.events_resolved.includes(event));
  return due ? <EventCard key={due} player={player} event={due} /> : null;
}

function EventCard({ player, event }: { player: string; event: GameEvent }) {
  const { session, enter } = useGodzilla();
  const offers = offersOf(useOffers(player), "resolve_event");
  const [hits, setHits] = useState<Record<string, number>>({});
  const [removed, setRemoved] = useState(false);
  const isHit = Object.values(hits).some(Boolean);
  const lost_trophies = removed ? "removed" : "discards";
  return (
    <section class="stack clash-panel">
      <h3>
        <ClashIcon of={printed.events[event] ?? ""} /> {term("event", event)}
      </h3>
      <Workings workings={offers.find((offer) => offer.move.event === event)?.workings ?? []} />
      <small>{m(`about_${event}`)}</small>
      {event !== "rush_hour" &&
        session.players.map((seat) => (
          <Stepper
            key={seat}
            label={m("hits_on", { name: session.nameOf(seat) })}
            value={hits[seat] ?? 0}
            most={20}
            onChange={(times) => setHits({ ...hits, [seat]: times })}
          >
            <span>
              <Marker player={seat} /> {session.nameOf(seat)}
            </span>
          </Stepper>
        ))}
      {event === "naval_bombardment" && isHit && (
        <Toggle label={m("trophies_removed")} on={removed} onChange={setRemoved} />
      )}
      <div class="columns pinned">
        <button
          type="button"
          class="primary"
          onClick={() => enter({ type: "resolve_event", player, event, hits, lost_trophies })}
        >
          {m(isHit || event === "rush_hour" ? "done" : "nobody_hit")}
        </button>
      </div>
    </section>
  );
}
