import { Rejected } from "../api/client";
import { HAS_SERVER } from "../api/rulesWorker";
import { importRequest } from "../api/upload";
import { navigate } from "../route";
import { savedTables } from "../storage";
import { Row } from "../ui/controls";
import { OpenFile } from "../ui/files";
import { HostKeyPrompt } from "../ui/HostKey";
import { Icon } from "../ui/Icon";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { RulesProgress } from "../ui/RulesProgress";
import { useLoaded } from "../ui/useLoaded";
import { language, t } from "../words";
import { BackupButton } from "./backup/BackupButton";
import { GameTiles } from "./GameTiles";
import { JoinByCode } from "./Join";
import { listGames } from "./listGames";
import { startTable } from "./startTable";
import { TableList } from "./tables/TableList";
import "./start.css";

const READABLE_FILE_ERRORS = ["newer_export", "not_an_export"];

async function importGame(text: string): Promise<void> {
  const id = await startTable(importRequest(new Blob([text]))).catch((error) => {
    // An error about one field of the file would not help a player.
    const code = error instanceof Rejected && error.problem.errors[0]?.code;
    throw code && !READABLE_FILE_ERRORS.includes(code) ? new Error(t("file_damaged")) : error;
  });
  if (id) navigate(`/table/${id}`);
}

export function Start() {
  const games = useLoaded(listGames, [language.value]);
  const isFirstVisit = Object.keys(savedTables.value).length === 0;
  const joinSection = HAS_SERVER && (
    <>
      <h2>{t("join_table")}</h2>
      <JoinByCode />
    </>
  );
  return (
    <div class="page">
      <header class="bar band page-header welcome">
        <img src="icon.svg" alt="" width="56" height="56" />
        <h1>
          Tablekeeper <small>{t("tagline")}</small>
        </h1>
        {isFirstVisit && <p>{t("introduction")}</p>}
      </header>
      <main class="stack">
        <TableList games={games.value} />
        {!isFirstVisit && joinSection}
        <h2>{t("new_table")}</h2>
        {games.error && (
          <Row note={games.error.message} onClick={games.retry}>
            {t("try_again")}
          </Row>
        )}
        {(games.value || !games.error) && <GameTiles games={games.value} large={isFirstVisit} />}
        <RulesProgress />
        {isFirstVisit && joinSection}
        <h2>{t("results_heading")}</h2>
        <Row
          lead={<Icon name="score" />}
          note={t("results_note")}
          onClick={() => navigate("/results")}
        >
          {t("results")}
        </Row>
        <div class="start-footer quiet-buttons">
          <OpenFile label={t("import_game")} onOpen={importGame} />
          <BackupButton />
          <LanguageSwitch />
        </div>
      </main>
      <HostKeyPrompt />
    </div>
  );
}
