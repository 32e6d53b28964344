import { api } from "../api/client";
import { go } from "../route";
import { savedTables } from "../storage";
import { Row } from "../ui/fields";
import { OpenFile } from "../ui/files";
import { Icon } from "../ui/Icon";
import { useLoaded } from "../ui/useLoaded";
import { language, t } from "../words";
import { listGames } from "./GamePage";
import { KeyQuestion, startTable } from "./HostKey";
import { JoinByCode } from "./Join";
import { LanguageSwitch } from "./LanguageSwitch";

const UPLOAD_MS = 120_000;

async function importGame(file: File): Promise<void> {
  // The file goes as it is. What is wrong with it is for the server to say.
  const request = {
    body: file as never,
    bodySerializer: () => file,
    headers: { "Content-Type": "application/json" },
  };
  const id = await startTable((key) => api(key, UPLOAD_MS).POST("/imports", request));
  if (id) go(`/table/${id}`);
}

export function Start() {
  const games = useLoaded(listGames, [language.value]);
  const tables = Object.entries(savedTables.value).sort(([, a], [, b]) => b.opened - a.opened);
  const nameOf = (id?: string) => games.value?.find((game) => game.id === id)?.name;
  const day = (time: number) => new Date(time).toLocaleDateString(language.value);
  return (
    <div class="page">
      <header class="welcome">
        <img src="/icon.svg" alt="" width="56" height="56" />
        <div>
          <h1>Tablekeeper</h1>
          <p>{t("tagline")}</p>
        </div>
      </header>
      <main class="stack">
        {tables.length > 0 && <h2>{t("your_tables")}</h2>}
        {tables.map(([id, table]) => (
          <Row
            key={id}
            note={[nameOf(table.game), day(table.opened), id.endsWith(".watch") && t("watching")]
              .filter(Boolean)
              .join(" · ")}
            onClick={() => go(`/table/${id}`)}
          >
            {table.names?.join(", ") ?? id}
          </Row>
        ))}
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
        <h2>{t("join_table")}</h2>
        <JoinByCode />
        <OpenFile label={t("import_game")} onOpen={importGame} />
        <LanguageSwitch />
      </main>
      <KeyQuestion />
    </div>
  );
}
