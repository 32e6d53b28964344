import { t as app, translator } from "../../../words";
import english from "./en.json";

const files = import.meta.glob("./*.json", { eager: true, import: "default" });
const served = {
  arrow_declared: "tracked.box.arrows.$arrow",
  bonus_of_step: "tracked.box.ladders.$ladder.bonuses.$step",
  camp: "tracked.camp=camp",
  deck: "tracked.deck",
  display: "tracked.display",
  end_turn: "move.end_turn",
  favourite_from: "summary.favourite_from",
  fragment: "summary.fragment",
  fragments_worth: "tracked.box.fragments.$count",
  insect_from: "summary.insect_from",
  is_done: "tracked.done",
  ladder_of: "tracked.ladders.$medal=printed_ladder",
  last_space: "tracked.last_space",
  letter_from_deck: "summary.letter_from_deck",
  letter_from_display: "summary.letter_from_display",
  letter_paid: "summary.letter_paid",
  nothing: "summary.nothing",
  phase: "tracked.phase=phase",
  ready: "readiness.ready",
  researcher: "tracked.researcher=researcher",
  round: "tracked.round",
  search_in: "summary.search_in",
  side_contact: "tracked.side_contact",
  space: "tracked.space",
  space_n: "move.take_space",
  stack_in: "tracked.stacks.$camp",
  start_of: "tracked.box.researchers.$researcher.start=continent",
  step_on: "tracked.medals.$medal",
  tie_winner: "tracked.tie_winner",
  tile_in: "tracked.season_tiles.$season=printed_tile",
  used: "readiness.used",
  value_fragments: "move.value_fragments",
  vp: "summary.vp",
};

export const t = translator({ english, files, served, parent: app });
