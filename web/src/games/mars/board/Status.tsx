import { term } from "../../../words";
import { MarsIcon } from "../icons";
import { type MarsState, printed, useMars } from "../model";
import { m } from "../words";

export const PARAMETERS = {
  temperature: { least: -30, most: 8, step: 2, unit: " °C" },
  oxygen: { least: 0, most: 14, step: 1, unit: "%" },
  oceans: { least: 0, most: 9, step: 1, unit: "/9" },
};
export type Parameter = keyof typeof PARAMETERS;

export function level(parameter: Parameter, value: MarsState[Parameter]): string {
  return `${value}${PARAMETERS[parameter].unit}`.replace("-", "−");
}

export function Status() {
  const { state } = useMars();
  return (
    <>
      <div class="columns">
        {(Object.keys(PARAMETERS) as Parameter[]).map((parameter) => {
          const { least, most } = PARAMETERS[parameter];
          return (
            <div key={parameter} class={`gauge ${parameter}`}>
              <MarsIcon of={parameter} />
              <span class="unseen">{term("parameter", parameter)}</span>
              <b>{level(parameter, state[parameter])}</b>
              <i style={{ width: `${(100 * (state[parameter] - least)) / (most - least)}%` }} />
            </div>
          );
        })}
      </div>
      {Object.keys(state.players).length === 1 && <SoloGoal state={state} />}
    </>
  );
}

function SoloGoal({ state }: { state: MarsState }) {
  const generation = printed.soloGenerations[state.prelude ? "prelude" : "base"];
  const goal = term("solo_goal", state.solo_goal);
  return generation ? <p class="solo-goal">{m("goal_by", { goal, generation })}</p> : null;
}
