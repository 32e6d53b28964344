export const phone = {
  keep_on_phone: "このテーブルをこの端末に保存する",
  keep_on_phone_note: "サーバーも電波も不要になります。端末を回して使います。",
  on_this_phone: "この端末",
  only_on_phone: "このテーブルはこの端末だけにあります。端末を回して使ってください。",
  rules_cannot_run: "このブラウザではルールを実行できないため、端末だけでは記録できません。",
  rules_fetching: "電波なしで遊べるようにルールを取得中：$percent%",
  rules_not_fetched: "ルールがまだこの端末にありません。一度接続してから、やり直してください。",
  rules_starting: "ルールを起動中…",
  storage_refused:
    "保存できませんでした。端末の空き容量がないか、保存が無効です。保存済みの内容は失われていません。空きを作ってからやり直してください。",
};
