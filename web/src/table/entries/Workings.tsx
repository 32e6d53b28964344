import type { Schemas } from "../../api/types";
import { useTable } from "../session/context";
import { describeWorking } from "../session/describe";

/** The arithmetic behind an outcome, as the rules did it. */
export function Workings({ workings }: { workings: Schemas["Phrase"][] }) {
  const { session } = useTable();
  const lines = workings.map((working) => describeWorking(session, working)).filter(Boolean);
  if (lines.length === 0) return null;
  return (
    <ul class="workings">
      {lines.map((line, at) => (
        <li key={at}>{line}</li>
      ))}
    </ul>
  );
}
