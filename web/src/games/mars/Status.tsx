import { term } from "../../words";
import { MarsIcon } from "./icons";
import { type MarsState, useMars } from "./model";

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
  );
}
