/** The only part of results/ in the first load. It imports the rest on demand. */

import { savedTables } from "../../storage";
import { onSighting } from "../../table/session/sightings";

export function startRecordingResults(): void {
  onSighting((sighting) => {
    import("./recordResults")
      .then(({ queueRecording: noteSighting }) => noteSighting(sighting))
      .catch(() => {});
  });
  addEventListener("load", () => {
    if (Object.keys(savedTables.peek()).length === 0) return;
    import("./recordResults")
      .then(({ recordMissingResults: catchUp }) => catchUp())
      .catch(() => {});
  });
}
