import { translator } from "../../../words";

const en = {
  draw: "A draw",
  drawing: "Drawing the picture…",
  figures: "The score, part by part",
  hold_to_share: "Or touch and hold the picture to copy or send it.",
  house_rules: "House rules: $count",
  lost: "The game is lost",
  overruled: "Recorded against the rules: $count",
  picture: "Share a picture",
  place: "Place",
  points: "points",
  save: "Save the picture",
  share: "Share",
  shared_win: " share the win",
  wins: " wins",
};

const ja: typeof en = {
  draw: "引き分け",
  drawing: "画像を作成中…",
  figures: "得点の内訳",
  hold_to_share: "画像を長押しして、コピーや送信もできます。",
  house_rules: "ハウスルール：$count件",
  lost: "敗北",
  overruled: "ルール違反のまま記録：$count件",
  picture: "画像で共有",
  place: "順位",
  points: "点",
  save: "画像を保存",
  share: "共有",
  shared_win: "の同時勝利",
  wins: "の勝利",
};

export const w = translator({ en, ja });
