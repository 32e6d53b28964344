import { useState } from "preact/hooks";
import { EVERYONE } from "../../../storage";
import { Workings } from "../../../table/entries/Workings";
import { limitAt } from "../../../table/model/limits";
import { useOffers } from "../../../table/session/offers";
import { Button, Collapsible, Stepper, Toggle } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { term } from "../../../words";
import { GameIcon } from "../icons";
import { dueEvent, type GameEvent, offersOf, printed, seatsOwingHits, useGodzilla } from "../model";
import { t } from "../words";
import { type Hunt, VehicleTarget } from "./VehicleTarget";
import { Waiting } from "./Waiting";

export function Events({ player }: { player: string }) {
  const { state, enter } = useGodzilla();
  const offers = offersOf(useOffers(player), "resolve_event");
  const event = dueEvent(state);
  if (!event) return null;
  return (
    <section key={event} class="stack clash-panel clash-event">
      <h3>
        <GameIcon of={printed.events[event] ?? ""} /> {term("event", event)}
      </h3>
      <Workings workings={offers.find((offer) => offer.move.event === event)?.working_texts} />
      {event === "rush_hour" ? (
        <Button primary onClick={() => enter({ type: "resolve_event", player, event, hits: {} })}>
          {t("trains_moved")}
        </Button>
      ) : (
        <Hits player={player} event={event} />
      )}
      <small>{t(`about_${event}`)}</small>
    </section>
  );
}

/** A player's own phone enters only their hits, unless they open the others' section. */
function Hits({ player, event }: { player: string; event: GameEvent }) {
  const { session, state, enter } = useGodzilla();
  const [times, setTimes] = useState<Record<string, number>>({});
  const [removed, setRemoved] = useState(false);
  const [hunt, setHunt] = useState<Hunt>({ nearest: [] });
  const pending = seatsOwingHits(state, event);
  const others = pending.filter((seat) => seat !== player);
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
  const exception = event === "naval_bombardment" && isHit(pending) && (
    <Toggle label={t("trophies_removed")} on={removed} onChange={setRemoved} />
  );
  const targetCheck = printed.hunters.some((piece) => piece === printed.events[event]) && (
    <VehicleTarget hunt={hunt} onChange={setHunt} />
  );

  if (session.seat.value === EVERYONE) {
    return (
      <>
        <div class="pairs clash-hits">{pending.toSorted().map(stepper)}</div>
        {exception}
        {targetCheck}
        <div class="columns pinned">
          <Button primary onClick={() => send(pending, false)}>
            {t(isHit(pending) ? "done" : "nobody_hit")}
          </Button>
        </div>
      </>
    );
  }
  const isPending = pending.includes(player);
  return (
    <>
      {isPending ? stepper(player) : <Waiting seats={others} />}
      {exception}
      {isPending && (
        <Button primary onClick={() => send([player], true)}>
          {t(isHit([player]) ? "done" : "not_hit")}
        </Button>
      )}
      {isPending && targetCheck}
      {others.length > 0 && (
        <Collapsible title={t("for_the_others")}>
          {others.map(stepper)}
          <Button onClick={() => send(pending, false)}>{t("all_hits_entered")}</Button>
        </Collapsible>
      )}
    </>
  );
}
