import { translator } from "../../words";

const en = {
  colour_of: "Colour for $name: $colour",
  colours_for: "Colour for $name",
  draw_order: "Draw the order",
  drawn: "Drawn: $name goes first.",
  move_down: "Move down: $name",
  move_up: "Move up: $name",
  swap_with: "Swap with $name",
  turn_of: "$name's turn",
  your_turn: "Your turn",
};

const ja: typeof en = {
  colour_of: "$name の色: $colour",
  colours_for: "$name の色",
  draw_order: "順番を抽選",
  drawn: "抽選の結果、$name が最初です。",
  move_down: "下へ: $name",
  move_up: "上へ: $name",
  swap_with: "$name と交換",
  turn_of: "$nameの番",
  your_turn: "あなたの番",
};

export const w = translator({ en, ja });
