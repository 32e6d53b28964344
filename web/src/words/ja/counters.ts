import type { counters as english } from "../en/counters";

export const counters: typeof english = {
  before_or_after: "その間に、別の端末が次の入力をしました。卓ではどちらが先でしたか？",
  came_after: "こちらが後",
  came_before: "こちらが「$what」より先",
  came_between: "こちらが「$after」と「$what」の間",
  counts_waiting_note:
    "この端末に保存してあり、サーバーが応答したら順に確認して送ります。表示中のカウンターにはタップした分が入っていますが、それに伴う効果は入っていません。",
  depth: "記録する範囲",
  depth_counters: "カウンター",
  depth_full: "フル記録",
  score_only_note: "終わったゲームの得点を計算します。",
  depth_full_note: "すべての手を入力します。ルールを確認し、得点も計算します。",
  end_game: "ゲームを終える",
  score_of_counters: "カウンターで分かる分だけです。残りは最後に得点表で入力します。",
  amendment_reopens: "ゲームは終了前の状態に戻ります。もう一度終了するまで勝者は決まりません。",
  sheet_filled_in: "カウンターで分かる数は入力済みです。残りは卓を見て入力してください。",
  sheet_not_filled_in: "接続がないため、カウンターの数を自動で入力できません。",
  to_counters: "カウンターだけにする",
  to_counters_note: "数はそのまま残り、手の入力は不要になります。",
  to_full: "フル記録にする",
  to_full_note: "途中から入力したゲームとして続けます。駒やカードは後から追加できます。",
};
