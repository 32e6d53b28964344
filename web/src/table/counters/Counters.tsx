import { EVERYONE } from "../../storage";
import { Marker } from "../../ui/players/Marker";
import { t } from "../../words";
import { Delta } from "../entries/Delta";
import { counted, nameOf } from "../model/counters";
import { useTable } from "../session/context";
import { type Block, blocksOf, isPlayers } from "./blocks";
import { Dial } from "./Dial";
import "./counters.css";

/** More lines would leave no room for the table's counters and the game's buttons. */
const MOST_LINES_FOR_ALL = 4;

/** The home screen of a table that tracks only counters. */
export function Counters({ player, onEnd }: { player: string; onEnd: () => void }) {
  const { session } = useTable();
  const { state, players } = session;
  const ui = session.ui.counters;
  const apart = blocksOf(state, ui, true);
  const own = apart.filter(isPlayers);
  const lines = own.flatMap(({ rows }) => rows).length * players.length;
  // On a shared phone, anyone can then count without switching seats.
  const showsAll = session.seat.value === EVERYONE && lines <= MOST_LINES_FOR_ALL;
  return (
    <>
      {showsAll &&
        players.map((each) => (
          <fieldset key={each} class={`counters ${each}`}>
            <legend>
              <Marker player={each} /> {session.nameOf(each)}
            </legend>
            <Blocks blocks={own} player={each} />
          </fieldset>
        ))}
      <fieldset
        class={`counters ${player}`}
        aria-label={showsAll ? t("the_table") : session.nameOf(player)}
      >
        <Blocks
          blocks={showsAll ? apart.filter((it) => !isPlayers(it)) : blocksOf(state, ui, false)}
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
    <button type="button" class={isDue ? "primary pinned" : undefined} onClick={onEnd}>
      {t("end_game")}
    </button>
  );
}

function Blocks({ blocks, player }: { blocks: Block[]; player: string }) {
  return blocks.map(({ columns, rows }) => [
    columns && (
      <div key={columns.join()} class="dials headings" aria-hidden="true">
        <span class="dials-label" />
        {columns.map((column) => (
          <small key={column}>{column}</small>
        ))}
      </div>
    ),
    ...rows.map(({ label, icon, counters }) => (
      <div key={counters[0]?.id} class={label && !counters[1] ? "dials single" : "dials"}>
        {label && (
          <span class="dials-label">
            {icon}
            {label}
          </span>
        )}
        {counters.map((counter) => (
          <Dial key={counter.id} counter={counter} player={player} named={!label} />
        ))}
      </div>
    )),
  ]);
}

/** A read-only list of a player's counters, or the table's if there is no player. */
export function Figures({ player }: { player?: string }) {
  const { state, ui } = useTable().session;
  const shown = blocksOf(state, ui.counters, true)
    .flatMap(({ rows }) => rows.flatMap(({ counters }) => counters))
    .filter(({ of }) => of === (player ? "player" : "table"));
  return (
    <dl class="counter-figures">
      {shown.map((counter) => (
        <div key={counter.id}>
          <dt>{nameOf(counter)}</dt>
          <dd>
            {counted(state, counter, player ?? "")}
            <Delta of={counted(state, counter, player ?? "")} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
