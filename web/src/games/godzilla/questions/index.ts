import { Attack } from "./Attack";
import { Barrage, Track } from "./BoxValues";
import { Distance } from "./Distance";
import { PiecePicker } from "./PiecePicker";

export const questions = {
  move_distance: Distance,
  move_before_attack: Distance,
  throw_distance: Distance,
  attack: Attack,
  ranged_attack: Attack,
  next_target: Attack,
  throw: PiecePicker,
  moving: PiecePicker,
  on_the_way: PiecePicker,
  landing: PiecePicker,
  destroy: PiecePicker,
  track: Track,
  barrage_effects: Barrage,
};
