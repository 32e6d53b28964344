import { storedSignal } from "../../../../storage";
import { stateCount } from "../../../../table/model/limits";
import { term } from "../../../../words";
import type { Expansion } from "../../expansion";
import { t } from "../words";
import { Corrections } from "./Corrections";
import { pictures } from "./pictures";
import { TileQuestion } from "./TileQuestion";
import { chosenTiles, TileSetup } from "./TileSetup";
import { Tracks } from "./Tracks";
import { Fleets, TradeButton } from "./Trading";

export const colonies = {
  id: "colonies",
  isEnabled: (state) => Boolean(state.colonies),
  choice: { label: () => t("colonies"), on: storedSignal("mars.colonies", false) },
  Setup: TileSetup,
  scoreSettings: () => [],
  sheet: { colonies: {} },

  tablePanels: { board: Tracks, pieces: Corrections },
  playerPanels: { pickers: TradeButton, mat: Fleets },
  questions: {
    build_colony: TileQuestion,
    trade: TileQuestion,
    raise_marker: TileQuestion,
    lower_marker: TileQuestion,
  },
  icons: {
    colony: "M12 6a6 6 0 100 12 6 6 0 000-12zM6.3 10C-1 16 6 18 13 14s12-10 3.5-6.5",
    fleet: "M12 2c4 4 4 9 3 14H9C8 11 8 6 12 2zM9 12l-4 6 4-1M15 12l4 6-4-1M12 20v2",
  },
  pictures,

  // Only for a game entered midway. At a table, the tiles are corrected in their own sheet.
  tableSettings: (_, state) =>
    (state ? [] : chosenTiles().toSorted()).map((id) =>
      stateCount(`colonies.${id}.track`, t("marker_steps", { colony: term("colony", id) }), {
        midway: true,
      }),
    ),
  playerSettings: (player) => [
    stateCount(`players.${player}.fleets`, t("fleets"), { midway: true }),
  ],
} satisfies Expansion;
