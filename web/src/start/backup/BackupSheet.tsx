import { useState } from "preact/hooks";
import { HAS_SERVER } from "../../api/rulesWorker";
import { THIS_PHONE } from "../../api/transport";
import { t } from "../../results/words";
import { Button } from "../../ui/controls";
import { showError } from "../../ui/ErrorSheet";
import { OpenFile, saveFile } from "../../ui/files";
import { RulesProgress } from "../../ui/RulesProgress";
import { Sheet } from "../../ui/Sheet";
import { type Backup, backupToFile, collectBackup, parseBackup } from "./backupFile";
import { InstallHint, isPersistent } from "./persistentStorage";
import { restoreBackup } from "./restoreBackup";

export function BackupSheet({ onClose }: { onClose: () => void }) {
  const [messages, setMessages] = useState<string[]>([]);
  const [busy, setBusy] = useState(false);
  const [foreignBackup, setForeignBackup] = useState<Backup | null>(null);

  const run = async (work: () => Promise<string[]>) => {
    setForeignBackup(null);
    setMessages([]);
    setBusy(true);
    await work().then(setMessages, showError);
    setBusy(false);
  };
  const save = async () => {
    const contents = await collectBackup();
    // The Swedish locale formats a date as YYYY-MM-DD.
    const name = `tablekeeper-${new Date().toLocaleDateString("sv")}.json`;
    saveFile(name, backupToFile(contents));
    return [t("backup_saved", { name, count: Object.keys(contents.tables).length })];
  };
  const open = async (text: string) => {
    const contents = await parseBackup(text);
    const isSameOrigin = contents.origin === location.origin;
    const hasTokens = Object.values(contents.tables).some(
      (table) => table.saved.token !== THIS_PHONE,
    );
    if (isSameOrigin || !HAS_SERVER || !hasTokens)
      return restoreBackup(contents, isSameOrigin && HAS_SERVER);
    // Ask first, because the tokens would be sent to a server that may be somebody else's.
    setForeignBackup(contents);
    return [];
  };

  return (
    <Sheet title={t("backup_title")} onClose={onClose}>
      {foreignBackup ? (
        <>
          <p role="alert">{t("other_address", { origin: foreignBackup.origin })}</p>
          {[true, false].map((isSame) => (
            <Button key={isSame} onClick={() => run(() => restoreBackup(foreignBackup, isSame))}>
              {t(isSame ? "same_server" : "other_server")}
            </Button>
          ))}
        </>
      ) : (
        <>
          <p>{t("backup_note")}</p>
          <small>{t(isPersistent.value ? "lasting" : "storage_not_persistent")}</small>
          <InstallHint />
          <div role="status" aria-busy={busy} class="stack">
            {busy && <RulesProgress />}
            {messages.map((line) => (
              <strong key={line}>{line}</strong>
            ))}
          </div>
          <Button primary disabled={busy} onClick={() => run(save)}>
            {t("save")}
          </Button>
          {!busy && <OpenFile label={t("restore")} onOpen={(text) => run(() => open(text))} />}
        </>
      )}
    </Sheet>
  );
}
