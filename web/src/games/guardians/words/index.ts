import { t as app, translator } from "../../../words";
import english from "./en.json";

const files = import.meta.glob("./*.json", { eager: true, import: "default" });
const served = {
  both_wiped_out: "summary.both_wiped_out",
  bribe: "move.bribe",
  card_text: "move.card_effect",
  choose_guardian: "move.set_up",
  concede: "move.concede",
  conceded: "tracked.conceded",
  count_survivors: "move.end_combat",
  deck: "tracked.deck",
  deleted_card: "summary.lost_card",
  end_turn: "move.end_turn",
  first_player: "tracked.first_player",
  garrison: "tracked.garrisons",
  guardian_channels: "summary.guardian_channels",
  guardian_defeated: "tracked.guardian_defeated",
  has_flown: "tracked.has_flown",
  move_attack_guardian: "move.attack_guardian",
  phase: "tracked.phase=phase",
  push: "summary.push",
  shields_captured: "tracked.shields_captured",
  stated: "move.state_result",
  stones: "tracked.stones",
  took_mulligan: "tracked.took_mulligan",
  turn: "tracked.turn",
  up_number: "tracked.up_card",
};

export const t = translator({ english, files, served, parent: app });
