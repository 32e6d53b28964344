import { translator } from "../../../../words";

const en = {
  discard_prelude: "Discard $card.",
  play_a_prelude: "Play a prelude ($nth of $of)",
  prelude_corporations: "Corporations from Prelude",
};

const ja: typeof en = {
  discard_prelude: "$cardを捨てます。",
  play_a_prelude: "プレリュードをプレイ（$nth/$of）",
  prelude_corporations: "プレリュードの企業",
};

const served = {
  prelude: "tracked.prelude",
  preludes_played: "tracked.preludes_played",
};

export const p = translator({ en, ja }, served);
