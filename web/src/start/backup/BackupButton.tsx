import { useState } from "preact/hooks";
import { HAS_SERVER } from "../../api/rulesWorker";
import { Button } from "../../ui/controls";
import { showError } from "../../ui/ErrorSheet";
import { t } from "../../words";
import { hasPhoneTables, InstallHint } from "./persistentStorage";

/** Loads the sheet's code on demand, to keep it out of the first load. */
export function BackupButton() {
  const [loaded, setLoaded] = useState<typeof import("./BackupSheet") | null>(null);
  const open = () => import("./BackupSheet").then(setLoaded, () => showError(t("unreachable")));
  return (
    <>
      <Button onClick={open}>{t("backup_title")}</Button>
      {(!HAS_SERVER || hasPhoneTables.value) && <InstallHint />}
      {loaded && <loaded.BackupSheet onClose={() => setLoaded(null)} />}
    </>
  );
}
