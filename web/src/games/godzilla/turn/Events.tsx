import { useState } from "preact/hooks";
import { EVERYONE } from "../../../storage";
import { Workings } from "../../../table/entries/Workings";
import { limitAt } from "../../../table/model/limits";
import { useOffers } from "../../../table/session/offers";
import { Stepper, Toggle } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { term } from "../../../words";
import { ClashIcon } from "../icons";
import { dueEvent, type GameEvent, offersOf, printed, uncounted, useGodzilla } from "../model";
import { t } from "../words";
import { type Hunt, Quarry } from "./Quarry";
import { Waiting } from "./Waiting";

export function Events({ player }: { player: string }) {
  const { state, enter } = useGodzilla();
  const offers = offersOf(useOffers(player), "resolve_event");
  const event = dueEvent(state);
  if (!event) return null;
  return (
    <section key={event} class="stack clash-panel">
      <h3>
        <ClashIcon of={printed.events[event] ?? ""} /> {term("event", event)}
      </h3>
      <Workings workings={offers.find((offer) => offer.move.event === event)?.working_texts} />
      <small>{t(`about_${event}`)}</small>
      {event === "rush_hour" ? (
        <button
          type="button"
          class="primary"
          onClick={() => enter({ type: "resolve_event", player, event, hits: {} })}
        >
          {t("trains_moved")}
        </button>
      ) : (
        <Hits player={player} event={event} />
      )}
    </section>
  );
}

/** A player's own phone speaks for their kaiju alone, unless they ask to enter everyone's hits. */
function Hits({ player, event }: { player: string; event: GameEvent }) {
  const { session, state, enter } = useGodzilla();
  const [times, setTimes] = useState<Record<string, number>>({});
  const [removed, setRemoved] = useState(false);
  const [hunt, setHunt] = useState<Hunt>({ nearest: [] });
  const open = uncounted(state, event);
  const others = open.filter((seat) => seat !== player);
  const isHit = (seats: string[]) => seats.some((seat) => times[seat]);

  const send = (seats: string[], partial: boolean) => {
    const hits = Object.fromEntries(seats.map((seat) => [seat, times[seat] ?? 0]));
    const lost_trophies = removed ? "removed" : "discards";
    const { nearest, towards } = hunt;
    const hunts = towards && nearest.length > 0 ? [{ nearest, towards }] : undefined;
    return enter({ type: "resolve_event", player, event, hits, partial, hunts, lost_trophies });
  };
  const stepper = (seat: string) => (
    <Stepper
      key={seat}
      label={t("hits_on", { name: session.nameOf(seat) })}
      value={times[seat] ?? 0}
      most={limitAt("resolve_event.hits.*").most}
      onChange={(to) => setTimes({ ...times, [seat]: to })}
    >
      <span>
        <Marker player={seat} /> {session.nameOf(seat)}
      </span>
    </Stepper>
  );
  const exception = event === "naval_bombardment" && isHit(open) && (
    <Toggle label={t("trophies_removed")} on={removed} onChange={setRemoved} />
  );
  const quarry = printed.hunters.some((piece) => piece === printed.events[event]) && (
    <Quarry hunt={hunt} onChange={setHunt} />
  );

  if (session.seat.value === EVERYONE) {
    return (
      <>
        {open.toSorted().map(stepper)}
        {exception}
        {quarry}
        <div class="columns pinned">
          <button type="button" class="primary" onClick={() => send(open, false)}>
            {t(isHit(open) ? "done" : "nobody_hit")}
          </button>
        </div>
      </>
    );
  }
  const isOpen = open.includes(player);
  return (
    <>
      {isOpen ? stepper(player) : <Waiting seats={others} />}
      {exception}
      {isOpen && (
        <button type="button" class="primary" onClick={() => send([player], true)}>
          {t(isHit([player]) ? "done" : "not_hit")}
        </button>
      )}
      {isOpen && quarry}
      {others.length > 0 && (
        <details>
          <summary>{t("for_the_others")}</summary>
          <div class="stack">
            {others.map(stepper)}
            <button type="button" onClick={() => send(open, false)}>
              {t("all_hits_entered")}
            </button>
          </div>
        </details>
      )}
    </>
  );
}
