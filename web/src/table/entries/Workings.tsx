import type { Schemas, State } from "../../api/types";
import { useTable } from "../session/context";
import { describeWorking } from "../session/describe";

/** The arithmetic behind an outcome, as the rules did it. Cards are named from `state`, if given. */
export function Workings({ workings, state }: { workings: Schemas["Phrase"][]; state?: State }) {
  const { session } = useTable();
  const lines = workings.map((working) => describeWorking(session, working, state)).filter(Boolean);
  if (lines.length === 0) return null;
  return (
    <ul class="workings">
      {lines.map((line, at) => (
        <li key={at}>{line}</li>
      ))}
    </ul>
  );
}
