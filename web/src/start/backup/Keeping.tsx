import { useState } from "preact/hooks";
import { HAS_SERVER } from "../../api/rules";
import { complain } from "../../ui/Notice";
import { t } from "../../words";
import { hasOwnTables, InstallHint } from "./lasting";

/** The way in from the first screen, which does not wait for the sheet's code. */
export function Keeping() {
  const [loaded, setLoaded] = useState<typeof import("./KeepingSheet") | null>(null);
  const open = () => import("./KeepingSheet").then(setLoaded, () => complain(t("unreachable")));
  return (
    <>
      <button type="button" onClick={open}>
        {t("keep_everything")}
      </button>
      {(!HAS_SERVER || hasOwnTables.value) && <InstallHint />}
      {loaded && <loaded.KeepingSheet onClose={() => setLoaded(null)} />}
    </>
  );
}
