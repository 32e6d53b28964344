import { t as app, translator } from "../../../words";
import english from "./en.json";

const files = import.meta.glob("./*.json", { eager: true, import: "default" });
const served = {
  actions_taken: "tracked.actions_taken",
  board: "tracked.board=board",
  convert_heat: "move.convert_heat",
  convert_plants: "move.convert_plants",
  corporation: "tracked.corporation=card",
  end_turn: "move.end_turn",
  final_greenery: "move.final_greenery",
  finish: "move.finish",
  first_action_owed: "tracked.first_action_owed",
  first_player: "tracked.first_player",
  keeps_energy: "tracked.rates.keeps_energy",
  label_generation: "tracked.generation",
  label_hand: "tracked.hand",
  neutral: "owner.neutral",
  oceans_placed: "tracked.oceans_placed",
  of_the_map: "summary.of_the_map",
  on_card: "tracked.cards.$card.resources",
  pass: "move.pass",
  passed: "tracked.passed",
  phase: "tracked.phase=phase",
  points_on: "tracked.cards.$card.face.points",
  production_of: "tracked.production.$resource",
  rate_greenery: "tracked.rates.greenery",
  rating_raised: "tracked.rating_raised",
  researched: "tracked.researched",
  solo_goal: "tracked.solo_goal=solo_goal",
  tags_of: "tracked.tags.$tag",
  temperature_steps: "tracked.temperature_steps",
  unlisted: "summary.unlisted",
  unlisted_card: "summary.lost_card",
  with_details: "summary.with_details",
};

export const t = translator({ english, files, served, parent: app });
