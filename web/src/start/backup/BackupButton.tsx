import { useState } from "preact/hooks";
import { HAS_SERVER } from "../../api/rules";
import { showError } from "../../ui/ErrorSheet";
import { t } from "../../words";
import { hasPhoneTables, InstallHint } from "./persistentStorage";

/** The way in from the first screen, which does not wait for the sheet's code. */
export function BackupButton() {
  const [loaded, setLoaded] = useState<typeof import("./BackupSheet") | null>(null);
  const open = () => import("./BackupSheet").then(setLoaded, () => showError(t("unreachable")));
  return (
    <>
      <button type="button" onClick={open}>
        {t("backup_title")}
      </button>
      {(!HAS_SERVER || hasPhoneTables.value) && <InstallHint />}
      {loaded && <loaded.BackupSheet onClose={() => setLoaded(null)} />}
    </>
  );
}
