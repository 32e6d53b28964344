import { translator } from "../../words";

const en = {
  creators: "This phone started it. Afterwards no phone can delete it or shut a device out.",
  discard_and_drop: "Discard them and remove it",
  done: "Done",
  edit: "Edit",
  gone: "No longer available",
  gone_note: "The table was deleted, or this phone was shut out of it.",
  maybe_creators: "If this phone started it, no phone can delete it afterwards.",
  no_winner: "Finished",
  only_copy: "This game is on this phone alone. Deleting it cannot be undone.",
  playing: "Playing",
  round_godzilla: "Round $round",
  round_guardians: "Turn $round",
  round_insecta: "Round $round",
  round_mars: "Generation $round",
  shared: "$who tied",
  show_all: "Show all $count",
  stays: "The table stays for the others. Its join code brings it back.",
  unsent: "Entries on this phone that are not known to have reached the table: $count.",
  watch_stays: "The table stays for the others. The watch link brings it back.",
  won: "$who won",
};

const ja: typeof en = {
  creators: "この端末で作った卓です。外すと、どの端末からも卓の削除や端末の締め出しができません。",
  discard_and_drop: "入力を破棄して一覧から外す",
  done: "完了",
  edit: "編集",
  gone: "もう開けません",
  gone_note: "卓が削除されたか、この端末が卓から外されました。",
  maybe_creators: "この端末で作った卓の場合、外すとどの端末からも削除できなくなります。",
  no_winner: "終了",
  only_copy: "このゲームはこの端末にしかありません。削除すると元には戻せません。",
  playing: "プレイ中",
  round_godzilla: "第$roundラウンド",
  round_guardians: "第$roundターン",
  round_insecta: "第$roundラウンド",
  round_mars: "第$round世代",
  shared: "$who の引き分け",
  show_all: "$count卓すべてを表示",
  stays: "ほかの端末では卓はそのまま残ります。参加コードで戻れます。",
  unsent: "卓に届いたか確認できていない入力が $count 件あります。",
  watch_stays: "ほかの端末では卓はそのまま残ります。観戦リンクで戻れます。",
  won: "$who の勝利",
};

export const w = translator({ en, ja });
