import type { CountersUi } from "../../../table/model/gameUi";
import { term } from "../../../words";
import { CountersStatus } from "../board/Status";
import { GameIcon } from "../icons";
import type { GuardiansState } from "../model";
import { t } from "../words";
import { Turn } from "./Turn";

export const counters: CountersUi<GuardiansState> = {
  about: () => t("about_counters"),
  layout: () => [
    {
      rows: [
        { label: term("counter", "stones"), icon: <GameIcon of="stone" />, counters: ["stones"] },
      ],
    },
  ],
  contested: ["lands"],
  Status: CountersStatus,
  Actions: Turn,
};
