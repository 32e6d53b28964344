import type { GameId } from "../../../api/types";
import type { LoadGame } from "../../../table/model/gameUi";
import { type Labels, labelsOf } from "../../model/labels";

/** An id's first label is the one to show. Any later one is its name in another language. */
export async function loadLabels(games: GameId[], openGame: GameId, loadGame: LoadGame) {
  const labels: Partial<Record<GameId, Labels>> = {};
  const others = games.filter((game) => game !== openGame);
  const load = async (game: GameId) => {
    const ui = await loadGame(game);
    const own = labelsOf(ui);
    labels[game] = { ...own, sides: [...own.sides, ...(ui.sideAliases?.() ?? [])] };
  };
  try {
    for (const game of others) await load(game);
  } finally {
    // Loading a game replaces the words of the page behind the sheet, so its game comes last.
    if (games.length) await load(openGame);
  }
  return labels;
}
