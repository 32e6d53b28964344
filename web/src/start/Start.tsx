import { Rejected } from "../api/client";
import { HAS_SERVER } from "../api/rules";
import { go } from "../route";
import { Row } from "../ui/fields";
import { OpenFile } from "../ui/files";
import { Icon } from "../ui/Icon";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { RulesProgress } from "../ui/RulesProgress";
import { useLoaded } from "../ui/useLoaded";
import { language, t } from "../words";
import { listGames } from "./GamePage";
import { KeyQuestion, startTable } from "./HostKey";
import { JoinByCode } from "./Join";
import { Keeping } from "./keeping/Keeping";
import { TableList } from "./tables/TableList";
import { uploadOf } from "./upload";

const ABOUT_THE_FILE = ["newer_export", "not_an_export"];

async function importGame(file: File): Promise<void> {
  const id = await startTable(uploadOf(file)).catch((error) => {
    // Which field of a file is at fault means nothing to a player.
    const code = error instanceof Rejected && error.problem.errors[0]?.code;
    throw code && !ABOUT_THE_FILE.includes(code) ? new Error(t("file_damaged")) : error;
  });
  if (id) go(`/table/${id}`);
}

export function Start() {
  const games = useLoaded(listGames, [language.value]);
  return (
    <div class="page">
      <header class="welcome">
        <img src="icon.svg" alt="" width="56" height="56" />
        <div>
          <h1>Tablekeeper</h1>
          <p>{t("tagline")}</p>
        </div>
      </header>
      <main class="stack">
        <TableList games={games.value} />
        <h2>{t("new_table")}</h2>
        {games.error && (
          <Row note={games.error.message} onClick={games.retry}>
            {t("try_again")}
          </Row>
        )}
        {games.value?.map(({ id, name, min_players: least, max_players: most }) => (
          <Row
            key={id}
            lead={<Icon name="plus" />}
            note={least === most ? t("n_players", { most }) : t("player_range", { least, most })}
            onClick={() => go(`/new/${id}`)}
          >
            {name}
          </Row>
        ))}
        <Row lead={<Icon name="score" />} note={t("results_note")} onClick={() => go("/results")}>
          {t("results")}
        </Row>
        {HAS_SERVER && <h2>{t("join_table")}</h2>}
        {HAS_SERVER && <JoinByCode />}
        <OpenFile label={t("import_game")} onOpen={importGame} />
        <Keeping />
        <LanguageSwitch />
        <RulesProgress />
      </main>
      <KeyQuestion />
    </div>
  );
}
