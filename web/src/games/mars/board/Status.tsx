import { Delta } from "../../../table/entries/Delta";
import { term } from "../../../words";
import { TablePanels } from "../expansion";
import { MarsIcon, PATHS } from "../icons";
import { describeLevel, soloGenerations, tracksIn } from "../inPlay";
import { isSolo, type MarsState, useMars } from "../model";
import { t } from "../words";

export function Status() {
  const { state } = useMars();
  return (
    <>
      <div class="gauges">
        {tracksIn(state).map((track) => {
          const { id, least, most, level } = track;
          return (
            <div key={id} class={`gauge ${id}`}>
              <TrackIcon id={id} />
              <b>
                {describeLevel(track)}
                <Delta of={level} />
              </b>
              <i style={{ width: `${(100 * (level - least)) / (most - least)}%` }} />
            </div>
          );
        })}
      </div>
      <TablePanels at="status" />
      {isSolo(state) && <SoloGoal state={state} />}
    </>
  );
}

/** The track's icon, or its name if it has no icon. */
export function TrackIcon({ id }: { id: string }) {
  const name = term("parameter", id);
  if (!(id in PATHS)) return <small>{name}</small>;
  return (
    <>
      <MarsIcon of={id} />
      <span class="visually-hidden">{name}</span>
    </>
  );
}

export function SoloGoal({ state }: { state: MarsState }) {
  const generation = soloGenerations(state);
  const goal = term("solo_goal", state.solo_goal);
  return <p class="solo-goal">{t("goal_by", { goal, generation })}</p>;
}
