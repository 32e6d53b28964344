import type { Schemas } from "../../api/types";

/** The steps of the arithmetic behind an outcome. */
export function Workings({ workings = [] }: { workings?: Schemas["WorkingText"][] }) {
  if (workings.length === 0) return null;
  return (
    <ul class="panel workings">
      {workings.map(({ text }, index) => (
        <li key={index}>{text}</li>
      ))}
    </ul>
  );
}
