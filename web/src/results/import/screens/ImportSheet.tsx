import { useState } from "preact/hooks";
import type { GameId } from "../../../api/types";
import type { LoadGame } from "../../../table/model/gameUi";
import { OpenFile } from "../../../ui/files";
import { Sheet } from "../../../ui/Sheet";
import { useLoaded } from "../../../ui/useLoaded";
import { loadResults, resultsVersion } from "../../storage/resultStore";
import { MAX_MEGABYTES, type ParsedFile, parseFile } from "../readers/readFile";
import { t } from "../words";
import { PastImports } from "./PastImports";
import { PreviewSheet } from "./PreviewSheet";
import "./import.css";

const FILE_TYPES = ".csv,.tsv,.txt,.json,.bgsplay,text/*,application/json";

interface Props {
  game: GameId;
  loadGame: LoadGame;
  gameName: (game: GameId) => string;
  onClose: () => void;
}

/** Opens a file of past plays, and lists the earlier imports. */
export function ImportSheet({ game, loadGame, gameName, onClose }: Props) {
  const [opened, setOpened] = useState<{ file: ParsedFile; fileName: string }>();
  const [status, setStatus] = useState("");
  const { value: stored, error } = useLoaded(loadResults, [resultsVersion.value]);
  const finish = (message: string) => {
    setStatus(message);
    setOpened(undefined);
  };
  if (opened && stored) {
    return (
      <PreviewSheet
        {...{ ...opened, game, loadGame, gameName, stored }}
        onCancel={() => finish("")}
        onSaved={(count) => finish(t("imported", { count }))}
      />
    );
  }
  return (
    <Sheet title={t("import_plays")} onClose={onClose}>
      {error && <p role="alert">{t("results_unavailable")}</p>}
      <p role="status" class={status ? "import-status" : undefined}>
        {status || t("import_note", { most: MAX_MEGABYTES })}
      </p>
      <OpenFile
        label={t("choose_file")}
        accept={FILE_TYPES}
        maxMegabytes={MAX_MEGABYTES}
        notUtf8={t("not_utf8_sheet")}
        onOpen={async (text, fileName) => setOpened({ file: parseFile(text), fileName })}
      />
      <PastImports stored={stored ?? []} onTakenBack={() => setStatus(t("taken_back"))} />
    </Sheet>
  );
}
