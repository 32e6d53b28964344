import { useEffect, useLayoutEffect } from "preact/hooks";
import { isStoredByLaterRelease } from "./formats";
import { isGame, loadGame } from "./games/registry";
import { route } from "./route";
import { GamePage } from "./start/GamePage";
import { JoinByLink, WatchByLink } from "./start/Join";
import { isRecovering } from "./start/keeping/recovery";
import { MovingHouse } from "./start/MovingHouse";
import { NewTable } from "./start/NewTable";
import { FillingRematch } from "./start/rematch";
import { Start } from "./start/Start";
import { isStorageFull } from "./storage";
import { TableScreen } from "./table/screens/TableScreen";
import { keepPosting } from "./table/sending/post";
import { lazily } from "./ui/lazily";
import { complain, Notice } from "./ui/Notice";
import { Waiting } from "./ui/Page";
import { guardTaps } from "./ui/taps";
import { t } from "./words";

const ScoreOnly = lazily(async () => (await import("./start/ScoreOnly")).ScoreOnly);
const Results = lazily(async () => (await import("./results/page/ResultsPage")).ResultsPage);

function Screen() {
  if (isStoredByLaterRelease.value) {
    return <Waiting error={new Error(t("later_release"))} retry={() => location.reload()} />;
  }
  if (isRecovering.value && /^(join=|\/table\/)/.test(route.value)) return <Waiting />;
  if (route.value.startsWith("join=")) return <JoinByLink secret={route.value.slice(5)} />;
  if (route.value.startsWith("watch=")) return <WatchByLink link={route.value.slice(6)} />;
  const [, page, id = ""] = route.value.split("/");
  if (page === "table") return <TableScreen key={id} {...{ id, loadGame }} />;
  if (page === "rematch") return <FillingRematch key={id} {...{ id, loadGame }} />;
  if (page === "move") return <MovingHouse key={id} id={id} />;
  if (page === "new" && isGame(id))
    return <GamePage key={route.value} {...{ id, loadGame }} Screen={NewTable} />;
  if (page === "score" && isGame(id))
    return <GamePage key={id} {...{ id, loadGame }} Screen={ScoreOnly} />;
  if (page === "results") return <Results game={isGame(id) ? id : undefined} loadGame={loadGame} />;
  return <Start />;
}

export function App() {
  useLayoutEffect(guardTaps, []);
  useEffect(keepPosting, []);
  useEffect(() => isStorageFull.subscribe((is) => is && complain(t("storage_full"))), []);
  return (
    <>
      <Screen />
      <Notice />
    </>
  );
}
