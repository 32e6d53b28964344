import { EVERYONE } from "../../../storage";
import { Delta } from "../../../table/entries/Delta";
import { Button } from "../../../ui/controls";
import { Marker, MarkerShape } from "../../../ui/players/Marker";
import { GameIcon } from "../icons";
import {
  controllerOf,
  playerOf,
  printed,
  SEATS,
  type Seat,
  upgradesOf,
  useGuardians,
} from "../model";
import { t } from "../words";
import { useSpaces } from "./Board";

export function Status() {
  return (
    <div class="g-status">
      <PlayerTally seat="p1" />
      <MiniBoard />
      <PlayerTally seat="p2" />
    </div>
  );
}

/** With counters, a player's own phone shows only their dials, so add both players' tallies. */
export function CountersStatus() {
  const { session } = useGuardians();
  if (session.isWatching || session.seat.value === EVERYONE) return null;
  return (
    <div class="g-status g-counters">
      <PlayerTally seat="p1" />
      <PlayerTally seat="p2" />
    </div>
  );
}

function PlayerTally({ seat }: { seat: Seat }) {
  const { session, state, enter } = useGuardians();
  const { name, stones, shields_captured } = playerOf(state, seat);
  const count = (
    <>
      <Marker player={seat} />
      <GameIcon of="stone" />
      <b>
        {stones ?? "–"}
        <Delta of={stones} />
      </b>
    </>
  );
  return (
    <div class={`g-tally ${seat}`}>
      {session.isWatching || session.isCountersOnly ? (
        <span class="g-stones">
          <span class="visually-hidden">{t("owned", { name, what: t("stones") })}</span>
          {count}
        </span>
      ) : (
        <Button
          class="g-stones"
          onClick={() => enter({ type: "spend_stones", player: seat, count: 1 })}
        >
          <span class="visually-hidden">{t("spend_stone", { name })}</span>
          {count}
          <small aria-hidden="true">−1</small>
        </Button>
      )}
      <span class="g-goals">
        <span class="g-captured">
          <GameIcon of="plain" />
          <span class="visually-hidden">{t("shields_captured")}</span>
          <b>
            {shields_captured}/{printed.shields_to_win}
            <Delta of={shields_captured} />
          </b>
        </span>
        <span class="g-lands">
          <GameIcon of="land" />
          <span class="visually-hidden">{t("lands")}</span>
          <b>
            {session.status.figures.lands?.[seat] ?? "–"}/{printed.lands_to_win}
            <Delta of={session.status.figures.lands?.[seat]} />
          </b>
        </span>
      </span>
    </div>
  );
}

/** A small board that stays visible. A turned Shield is hollow. */
function MiniBoard() {
  const { state } = useGuardians();
  return (
    <svg class="g-mini-board" width="72" height="76" viewBox="0 0 72 76" aria-hidden="true">
      {useSpaces().map((space, index) => {
        const stronghold = state.strongholds[space];
        const present = SEATS.filter((seat) => space in playerOf(state, seat).stacks);
        const owner = controllerOf(state, space);
        return (
          <g
            key={space}
            class={owner}
            transform={`translate(${(index % 3) * 24} ${Math.floor(index / 3) * 19})`}
          >
            <rect x="1" y="1" width="22" height="17" rx={stronghold ? 0 : 4} />
            {stronghold && (
              <path d={stronghold.rubble ? "M2 2l20 15M22 2L2 17" : "M1 2h5M9.5 2h5M18 2h5"} />
            )}
            {upgradesOf(stronghold).length > 0 && <path d="M18 16l2-3 2 3" />}
            {space in state.terrain && <path d="M4 17h16" />}
            {present.map((seat, slot) => (
              <g key={seat} class={playerOf(state, seat).stacks[space]?.turned ? "g-turned" : ""}>
                <MarkerShape
                  player={seat}
                  transform={`translate(${present.length > 1 ? 7 + 10 * slot : 12} 9.5) scale(.5)`}
                />
              </g>
            ))}
          </g>
        );
      })}
    </svg>
  );
}
