import { EVERYONE } from "../../storage";
import { Button } from "../../ui/controls";
import { Marker } from "../../ui/players/Marker";
import { t } from "../../words";
import { Delta } from "../entries/Delta";
import { counterName, counterValue } from "../model/counters";
import { useTable } from "../session/context";
import { CounterControl } from "./CounterControl";
import { type Block, counterBlocks, hasPlayerCounters } from "./layout";
import "./counters.css";

/** More lines would leave no room for the table's counters and the game's buttons. */
const MAX_SHARED_LINES = 4;

/** The home screen of a table that tracks only counters. */
export function Counters({ player, onEnd }: { player: string; onEnd: () => void }) {
  const { session } = useTable();
  const { state, players } = session;
  const ui = session.ui.counters;
  const separate = counterBlocks(state, ui, true);
  const playerBlocks = separate.filter(hasPlayerCounters);
  const lines = playerBlocks.flatMap(({ rows }) => rows).length * players.length;
  // On a shared phone, anyone can then count without switching seats.
  const showsAll = session.seat.value === EVERYONE && lines <= MAX_SHARED_LINES;
  return (
    <>
      {showsAll &&
        players.map((seat) => (
          <fieldset key={seat} class={`counters ${seat}`}>
            <legend>
              <Marker player={seat} /> {session.nameOf(seat)}
            </legend>
            <Blocks blocks={playerBlocks} player={seat} />
          </fieldset>
        ))}
      <fieldset
        class={`counters ${player}`}
        aria-label={showsAll ? t("the_table") : session.nameOf(player)}
      >
        <Blocks
          blocks={
            showsAll
              ? separate.filter((block) => !hasPlayerCounters(block))
              : counterBlocks(state, ui, false)
          }
          player={player}
        />
      </fieldset>
      {ui?.Actions && <ui.Actions player={player} />}
      <EndButton onEnd={onEnd} />
    </>
  );
}

export function EndButton({ onEnd }: { onEnd: () => void }) {
  const { ui, state, isOver } = useTable().session;
  if (isOver) return null;
  const isDue = state.missing_figures || ui.counters?.suggestsEnd?.(state);
  return (
    <Button class={isDue ? "primary pinned" : undefined} onClick={onEnd}>
      {t("end_game")}
    </Button>
  );
}

function Blocks({ blocks, player }: { blocks: Block[]; player: string }) {
  return blocks.map(({ columns, rows }) => [
    columns && (
      <div key={columns.join()} class="counter-row headings" aria-hidden="true">
        <span class="counter-label" />
        {columns.map((column) => (
          <small key={column}>{column}</small>
        ))}
      </div>
    ),
    ...rows.map(({ label, icon, counters }) => (
      <div
        key={counters[0]?.id}
        class={label && !counters[1] ? "counter-row single" : "counter-row"}
      >
        {label && (
          <span class="counter-label">
            {icon}
            {label}
          </span>
        )}
        {counters.map((counter) => (
          <CounterControl key={counter.id} counter={counter} player={player} showsName={!label} />
        ))}
      </div>
    )),
  ]);
}

/** A read-only list of a player's counters, or the table's if there is no player. */
export function CounterValues({ player }: { player?: string }) {
  const { state, ui } = useTable().session;
  const shown = counterBlocks(state, ui.counters, true)
    .flatMap(({ rows }) => rows.flatMap(({ counters }) => counters))
    .filter(({ of }) => of === (player ? "player" : "table"));
  return (
    <dl class="pairs counter-figures">
      {shown.map((counter) => (
        <div key={counter.id}>
          <dt>{counterName(counter)}</dt>
          <dd>
            {counterValue(state, counter, player ?? "")}
            <Delta of={counterValue(state, counter, player ?? "")} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
