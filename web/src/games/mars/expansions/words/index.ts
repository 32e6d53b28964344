import { translator } from "../../../../words";
import { t as mars } from "../../words";
import english from "./en.json";

const files = import.meta.glob("./*.json", { eager: true, import: "default" });
const served = {
  cathedral_on: "placed.cathedrals.$space",
  chairman: "tracked.turmoil.chairman=player",
  coming_event: "tracked.turmoil.events.coming=event",
  current_event: "tracked.turmoil.events.current=event",
  did_trade: "move.trade",
  distant_event: "tracked.turmoil.events.distant=event",
  dominant_party: "tracked.turmoil.dominant_party=party",
  extra_action_count: "tracked.extra_actions",
  fleets: "tracked.fleets",
  leader_of: "tracked.turmoil.parties.$party.leader=player",
  marker_steps: "tracked.colonies.$colony.track",
  neutrals_in: "tracked.turmoil.parties.$party.delegates.neutral",
  nomads: "tracked.nomads",
  on_robots: "tracked.robots.$card",
  plants_removed: "tracked.plants_removed",
  prelude: "tracked.prelude",
  preludes_played: "tracked.preludes_played",
  promos: "tracked.promos",
  ruling_party: "tracked.turmoil.ruling_party=party",
  turned_over: "tracked.turned_over=card",
  world_government: "tracked.world_government",
};

export const t = translator({ english, files, served, parent: mars });
