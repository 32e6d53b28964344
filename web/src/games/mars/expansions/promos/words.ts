import { translator } from "../../../../words";

const en = {
  add_corporation: "Add a second corporation",
  add_waiting: "Add a card to the Robots",
  all_to_heat: "Turn all $count into heat",
  energy_kept: "Or keep this much energy",
  gain: "Gain these",
  gain_more: "Pick $count more",
  give_card: "Put $card among $name's events.",
  nomads_off: "Nomads off the map",
  nomads_to: "Nomads to $space",
  set_on_robots: "$card waits on the Robots with $count resources.",
  stanford_torus: "Torus",
  take_back: "Take $card back into your hand.",
  turn_over: "Turn $card over, onto your events.",
  waiting: "Waiting on the Robots",
};

const ja: typeof en = {
  add_corporation: "2つ目の企業を追加",
  add_waiting: "ロボットにカードを追加",
  all_to_heat: "$count個すべて発熱にする",
  energy_kept: "または残す電力の数",
  gain: "これを得る",
  gain_more: "あと$count個選ぶ",
  give_card: "$cardを$nameのイベントに加えます。",
  nomads_off: "遊牧民を除去",
  nomads_to: "遊牧民を$spaceへ",
  set_on_robots: "ロボット上の$cardの資源を$count個にします。",
  stanford_torus: "トーラス",
  take_back: "$cardを手札に戻します。",
  turn_over: "$cardを裏返してイベントに加えます。",
  waiting: "ロボットで待機中",
};

const served = {
  cathedral_off: "removed.cathedrals.$space",
  cathedral_on: "placed.cathedrals.$space",
  extra_actions: "tracked.extra_actions",
  nomads: "tracked.nomads",
  on_robots: "tracked.robots.$card",
  plants_removed: "tracked.plants_removed",
  promos: "tracked.promos",
  turned_over: "tracked.turned_over=card",
};

export const p = translator({ en, ja }, served);
