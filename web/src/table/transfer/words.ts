import { translator } from "../../words";

const en = {
  back_to_table: "Back to the table",
  cancel_transfer: "Cancel the transfer",
  cancelling:
    "The transfer is being cancelled. The table opens again as soon as it can be reached. Nothing is lost.",
  carry_home: "Carry the game home",
  carry_home_confirm: "Carry it home",
  carry_home_note: "It goes on on this phone alone, with no server. The other phones are told.",
  carry_home_warning:
    "The game will be on this phone alone. Every other phone is shut out of it, so check that none has entries waiting.",
  carrying_home: "Copying the game to this phone…",
  closed: "This table is closed for a transfer. Asking how that stands…",
  home_removed:
    "This is a closed copy. The table that the game went to is no longer on this phone.",
  last_not_ended: "The last transfer of this table has not ended yet. Try again once connected.",
  moved_to_phone: "This game was carried home to the phone that started it, and goes on there.",
  moved_to_server: "This game was shared through the server, and goes on there.",
  rolled_back: "The transfer did not finish, so the game stays where it was.",
  settle_first: "Some entries are still waiting. Send or discard them first.",
  share_table: "Share through the server",
  share_table_note: "The game moves to the server, and other phones can join.",
  sharing: "Copying the game to the server…",
  under_way: "A transfer of this game is under way. If it does not finish, play goes on here.",
};

const ja: typeof en = {
  back_to_table: "卓に戻る",
  cancel_transfer: "移動を中止する",
  cancelling: "移動を中止しています。接続できしだい卓を再開します。データは失われません。",
  carry_home: "ゲームを持ち帰る",
  carry_home_confirm: "持ち帰る",
  carry_home_note: "サーバーなしで、この端末だけで続けます。ほかの端末には通知されます。",
  carry_home_warning:
    "ゲームはこの端末だけに移り、ほかの端末からは入力できなくなります。送信待ちの入力がある端末がないか確かめてください。",
  carrying_home: "ゲームをこの端末にコピーしています…",
  closed: "この卓は移動のため閉じられています。状況を確認しています…",
  home_removed: "これは閉じた控えです。移動先の卓は、もうこの端末にありません。",
  last_not_ended: "この卓の前回の移動がまだ終わっていません。接続してからやり直してください。",
  moved_to_phone: "このゲームは、卓を作った端末に持ち帰られ、そちらで続いています。",
  moved_to_server: "このゲームはサーバーで共有され、そちらで続いています。",
  rolled_back: "移動が完了しなかったため、ゲームは元の場所に残ります。",
  settle_first: "送信待ちの入力があります。先に送信するか破棄してください。",
  share_table: "サーバーで共有する",
  share_table_note: "ゲームをサーバーに移し、ほかの端末も参加できるようにします。",
  sharing: "ゲームをサーバーにコピーしています…",
  under_way: "このゲームは移動中です。移動が完了しなかった場合は、ここで続けられます。",
};

export const w = translator({ en, ja });
