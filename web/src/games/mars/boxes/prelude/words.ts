import { translator } from "../../../../words";

const en = {
  discard_prelude: "Discard $card.",
  play_a_prelude: "Play a prelude ($nth of $of)",
  prelude: "Play with preludes",
  prelude_corporations: "Corporations from Prelude",
  preludes_played: "Preludes played",
};

const ja: typeof en = {
  discard_prelude: "$cardを捨てます。",
  play_a_prelude: "プレリュードをプレイ（$nth/$of）",
  prelude: "プレリュードを使う",
  prelude_corporations: "プレリュードの企業",
  preludes_played: "プレイしたプレリュード",
};

export const p = translator({ en, ja });
