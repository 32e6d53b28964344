/** All of results that the first screen loads. */

import { savedTables } from "../../storage";
import { onSighting } from "../../table/session/sightings";

export function followResults(): void {
  onSighting((sighting) => {
    import("./fromTables").then(({ noteSighting }) => noteSighting(sighting)).catch(() => {});
  });
  addEventListener("load", () => {
    if (Object.keys(savedTables.peek()).length === 0) return;
    import("./fromTables").then(({ catchUp }) => catchUp()).catch(() => {});
  });
}
