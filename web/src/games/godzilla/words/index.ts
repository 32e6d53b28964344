import { t as app, translator } from "../../../words";
import english from "./en.json";

const files = import.meta.glob("./*.json", { eager: true, import: "default" });
const served = {
  awakening_start: "tracked.box.awakening_start",
  deck: "tracked.deck",
  destroyed: "tracked.destroyed.$piece",
  discards: "tracked.discards",
  end_round: "move.end_round",
  end_turn: "move.end_turn",
  energy: "tracked.energy",
  energy_cap: "tracked.box.energy_cap",
  enhancements: "tracked.enhancements=card",
  forget_special: "removed.box.ghidorahs_special",
  generator_energy: "tracked.box.generator_energy",
  ghidorahs_awakening: "tracked.awakening",
  hand: "tracked.hand",
  has_momentum: "tracked.momentum",
  lower_event: "tracked.lower_event=event",
  no_defence: "summary.no_defence",
  on_end_in: "tracked.box.track.$circle.end",
  on_the_track: "tracked.destroyed.small_building",
  other_effect: "move.declare_effect",
  pass: "move.pass",
  passed: "tracked.passed",
  phase: "tracked.phase=phase",
  refreshed: "tracked.refreshed",
  removed: "tracked.removed",
  round: "tracked.round",
  shock: "move.shock",
  special_momentum: "tracked.box.special_momentum.$special",
  special_reach: "tracked.box.special_reach.$special",
  track_in: "tracked.box.track.$circle.ahead",
  trophies: "tracked.trophies",
  upper_event: "tracked.upper_event=event",
};

export const t = translator({ english, files, served, parent: app });
