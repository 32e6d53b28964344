import { Delta } from "../../../table/entries/Delta";
import { term } from "../../../words";
import { signed } from "../../../words/fill";
import { TablePanels } from "../expansion";
import { MarsIcon, PATHS } from "../icons";
import { describeLevel, soloGenerations, stepsLeft, tracksIn } from "../inPlay";
import { soloGoalName } from "../labels";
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
              <Steps left={stepsLeft(track)} last={track.lastSteps} />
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

/** The steps that are left and, if known, those that the last generation took. */
function Steps({ left, last }: { left: number; last?: number }) {
  return (
    <span class="gauge-steps">
      {t("steps_left", { left })}
      {last !== undefined && (
        <>
          {" "}
          <span class="visually-hidden">{t("last_generation_steps")}</span>({signed(last)})
        </>
      )}
    </span>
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
  const goal = soloGoalName(state);
  return <p class="solo-goal">{t("goal_by", { goal, generation })}</p>;
}
