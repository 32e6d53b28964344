/** The only part of results/ in the first load. It imports the rest on demand. */

import { savedTables } from "../../storage";
import { onTableUpdate } from "../../table/session/tableProgress";

export function startRecordingResults(): void {
  onTableUpdate((update) => {
    import("./recordResults").then(({ queueRecording }) => queueRecording(update)).catch(() => {});
  });
  addEventListener("load", () => {
    if (Object.keys(savedTables.peek()).length === 0) return;
    import("./recordResults")
      .then(({ recordMissingResults }) => recordMissingResults())
      .catch(() => {});
  });
}
