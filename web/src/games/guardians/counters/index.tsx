import type { CountersUi } from "../../../table/model/gameUi";
import { term } from "../../../words";
import { Tallies } from "../board/Status";
import { Sign } from "../icons";
import type { GuardiansState } from "../model";
import { t } from "../words";
import { Turn } from "./Turn";

export const counters: CountersUi<GuardiansState> = {
  about: () => t("about_counters"),
  layout: () => [
    {
      rows: [{ label: term("counter", "stones"), icon: <Sign of="stone" />, counters: ["stones"] }],
    },
  ],
  contested: ["lands"],
  Status: Tallies,
  Actions: Turn,
};
