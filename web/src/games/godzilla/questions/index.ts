import { Attack } from "./Attack";
import { Distance } from "./Distance";
import { Barrage, Track } from "./Printed";
import { Tiles } from "./Tiles";

export const questions = {
  move_distance: Distance,
  move_before_attack: Distance,
  throw_distance: Distance,
  attack: Attack,
  ranged_attack: Attack,
  next_target: Attack,
  throw: Tiles,
  moving: Tiles,
  on_the_way: Tiles,
  landing: Tiles,
  destroy: Tiles,
  track: Track,
  barrage_effects: Barrage,
};
