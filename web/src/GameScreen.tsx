import { loadGame } from "./games/loadGame";
import { isGame } from "./games/manifests";
import { route } from "./route";
import { listGames } from "./start/listGames";
import { Start } from "./start/Start";
import { GameLoader } from "./start/setup/GameLoader";
import { NewTable } from "./start/setup/NewTable";
import { PrepareRematch } from "./start/setup/rematch";
import { TableScreen } from "./table/screens/TableScreen";
import { isBeingCopied, TransferScreen } from "./table/transfer/TransferScreen";
import { lazyScreen } from "./ui/lazyScreen";

// Importing preload.ts directly would make the bundler split this chunk into many.
export { preload } from "./preload";

const ScoreOnly = lazyScreen(async () => (await import("./start/setup/ScoreOnly")).ScoreOnly);
const Results = lazyScreen(async () => (await import("./results/page/ResultsPage")).ResultsPage);

/** Shows the game or table screen for the current route. These screens are loaded on demand. */
export function GameScreen() {
  const [, page, id = ""] = route.value.split("/");
  if (page === "transfer" || (page === "table" && isBeingCopied(id)))
    return <TransferScreen key={id} id={id} />;
  if (page === "table") return <TableScreen key={id} {...{ id, loadGame }} />;
  if (page === "rematch") return <PrepareRematch key={id} {...{ id, loadGame }} />;
  if (page === "new" && isGame(id))
    return <GameLoader key={route.value} {...{ id, loadGame }} Screen={NewTable} />;
  if (page === "score" && isGame(id))
    return <GameLoader key={id} {...{ id, loadGame }} Screen={ScoreOnly} />;
  if (page === "results")
    return <Results game={isGame(id) ? id : undefined} {...{ loadGame, listGames }} />;
  return <Start />;
}
