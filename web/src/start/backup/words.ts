import { translator } from "../../words";

const en = {
  about:
    "One file holds this phone's tables, results, boxes, waiting entries and settings. Whoever has it can act as this phone, so keep it to yourself.",
  added: "Tables added: $count",
  boxes: "Boxes that gained newer values: $count",
  damaged: "This file was damaged or edited after it was saved. Nothing was changed.",
  elsewhere: "Tables left out, because they are on another server: $count",
  failed: "Not restored: $names. $why",
  foreign: "This is not a whole file from “Save everything”. Nothing was changed.",
  kept: "Tables already here, and left as they are: $count",
  lasting: "This browser has agreed to keep what is stored here.",
  newer: "A newer Tablekeeper saved this file. Nothing was changed. Update the app, and try again.",
  not_lasting: "This browser may clear what is stored here.",
  nothing: "The file has nothing that this phone lacks.",
  one_game: "This file is a single game. Use “Open a saved game”.",
  other_address: "This file was saved at $origin. Is this the same server, at a new address?",
  other_server: "No: leave out its tables",
  restore: "Restore from a file",
  results: "Results added or corrected: $count",
  results_failed: "The results were not restored. Make room on this phone, and try again.",
  results_unread: "The results could not be read, so nothing was saved. Try again.",
  same_server: "Yes: restore its tables too",
  save: "Save everything",
  saved: "Saved as $name. Tables in it: $count",
  settings: "Settings restored: $count",
  waiting: "Waiting entries, to confirm at their tables: $count",
  was_waiting: "This was waiting when the file was saved. Is it still to be entered?",
};

const ja: typeof en = {
  about:
    "この端末の卓、戦績、ボックス、送信待ちの入力、設定を1つのファイルにまとめます。ファイルがあればこの端末として操作できるので、他人には渡さないでください。",
  added: "追加した卓：$count",
  boxes: "新しい値を取り込んだボックス：$count",
  damaged: "このファイルは保存後に壊れたか、編集されています。何も変更していません。",
  elsewhere: "別のサーバーにあるため除いた卓：$count",
  failed: "復元できませんでした：$names。$why",
  foreign: "「すべて保存」で作った完全なファイルではありません。何も変更していません。",
  kept: "すでにあるため、そのままにした卓：$count",
  lasting: "このブラウザは、保存した内容を消さずに保持します。",
  newer:
    "新しい Tablekeeper で保存されたファイルです。何も変更していません。アプリを更新してからやり直してください。",
  not_lasting: "このブラウザは、保存した内容を消すことがあります。",
  nothing: "この端末に足りないものは、ファイルにありませんでした。",
  one_game: "これは1ゲーム分のファイルです。最初の画面から開いてください。",
  other_address: "このファイルは $origin で保存されました。アドレスが変わった同じサーバーですか？",
  other_server: "いいえ：その卓は除く",
  restore: "ファイルから復元",
  results: "追加・更新した戦績：$count",
  results_failed: "戦績を復元できませんでした。端末の空きを作ってから、やり直してください。",
  results_unread: "戦績を読み込めなかったため、保存していません。やり直してください。",
  same_server: "はい：その卓も復元する",
  save: "すべて保存",
  saved: "$name に保存しました。卓の数：$count",
  settings: "復元した設定：$count",
  waiting: "それぞれの卓で確認が必要な送信待ちの入力：$count",
  was_waiting: "ファイルの保存時に送信待ちだった入力です。今も入力が必要ですか？",
};

export const w = translator({ en, ja });
