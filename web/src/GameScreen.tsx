import { isGame, loadGame } from "./games/registry";
import { route } from "./route";
import { GamePage } from "./start/GamePage";
import { listGames } from "./start/listGames";
import { NewTable } from "./start/NewTable";
import { FillingRematch } from "./start/rematch";
import { Start } from "./start/Start";
import { TableScreen } from "./table/screens/TableScreen";
import { isBeingCopied, TransferTable } from "./table/transfer/TransferTable";
import { lazily } from "./ui/lazily";

// As a file of its own, it would make the bundler split this one into many.
export { preload } from "./preload";

const ScoreOnly = lazily(async () => (await import("./start/ScoreOnly")).ScoreOnly);
const Results = lazily(async () => (await import("./results/page/ResultsPage")).ResultsPage);

/** Whichever screen of a game or a table the address names. None is in the first load. */
export function GameScreen() {
  const [, page, id = ""] = route.value.split("/");
  if (page === "transfer" || (page === "table" && isBeingCopied(id)))
    return <TransferTable key={id} id={id} />;
  if (page === "table") return <TableScreen key={id} {...{ id, loadGame }} />;
  if (page === "rematch") return <FillingRematch key={id} {...{ id, loadGame }} />;
  if (page === "new" && isGame(id))
    return <GamePage key={route.value} {...{ id, loadGame }} Screen={NewTable} />;
  if (page === "score" && isGame(id))
    return <GamePage key={id} {...{ id, loadGame }} Screen={ScoreOnly} />;
  if (page === "results")
    return <Results game={isGame(id) ? id : undefined} {...{ loadGame, listGames }} />;
  return <Start />;
}
