import { translator } from "../../../words";

const en = {
  add_unlisted: "Add “$name”, which is not listed",
  at_least: "$what: $needs+",
  choose: "Choose the milestones and awards",
  claim_unlisted: "Claim “$name”, which is not listed",
  count: "Count $award",
  done: "Done",
  done_with: "Done: $count chosen",
  draw_any: "Draw from all",
  draw_loose: "Draw from the pack",
  find: "Search, or type an unlisted one",
  figure_for: "Figure for $award",
  fund_unlisted: "Fund “$name”, which is not listed",
  labelled: "$what: $value",
  other_award: "Another award…",
  other_milestone: "Another milestone…",
  taken_by_award: "Funded by $name",
  taken_by_milestone: "Claimed by $name",
  unlisted_award_note: "You count this one at the end",
  unlisted_milestone_note: "Taken on trust",
};

const ja: typeof en = {
  add_unlisted: "一覧にない「$name」を加える",
  at_least: "$what：$needs以上",
  choose: "称号と褒章を選ぶ",
  claim_unlisted: "一覧にない「$name」を獲得する",
  count: "$awardを数える",
  done: "完了",
  done_with: "完了（$count個）",
  draw_any: "すべてから引く",
  draw_loose: "拡張パックから引く",
  find: "検索、または一覧にない名前",
  figure_for: "$awardの数値",
  fund_unlisted: "一覧にない「$name」を設立する",
  labelled: "$what：$value",
  other_award: "ほかの褒章…",
  other_milestone: "ほかの称号…",
  taken_by_award: "$nameが設立",
  taken_by_milestone: "$nameが獲得",
  unlisted_award_note: "ゲーム終了時に自分たちで数えます",
  unlisted_milestone_note: "条件は確認しません",
};

const served = {
  oceans_placed: "tracked.oceans_placed",
  of_the_map: "summary.of_the_map",
  temperature_steps: "tracked.temperature_steps",
  unlisted: "summary.unlisted",
};

export const h = translator({ en, ja }, served);
