import { translator } from "../../../../words";

const en = {
  dawn_city: "Dawn City",
  luna_metropolis: "Luna",
  maxwell_base: "Maxwell",
  stratopolis: "Stratopolis",
  venus: "Play with Venus Next",
  which_parameter: "World Government: raise one, for nobody",
};

const ja: typeof en = {
  dawn_city: "夜明けの都市",
  luna_metropolis: "月の大都市",
  maxwell_base: "マクスウェル",
  stratopolis: "ストラトポリス",
  venus: "ヴィーナス・ネクストを使う",
  which_parameter: "世界政府: 1つ上げます（TR なし）",
};

const served = {
  world_government: "tracked.world_government",
};

export const v = translator({ en, ja }, served);
