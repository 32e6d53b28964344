import { useState } from "preact/hooks";
import { HAS_SERVER } from "../../api/rules";
import { THIS_PHONE } from "../../api/transport";
import { t } from "../../results/words";
import { OpenFile, saveFile } from "../../ui/files";
import { complain } from "../../ui/Notice";
import { RulesProgress } from "../../ui/RulesProgress";
import { Sheet } from "../../ui/Sheet";
import { InstallHint, isLasting } from "./lasting";
import { type Contents, contentsOf, fileOf, gather } from "./phoneFile";
import { restore } from "./restoring";

export function KeepingSheet({ onClose }: { onClose: () => void }) {
  const [said, setSaid] = useState<string[]>([]);
  const [busy, setBusy] = useState(false);
  const [fromElsewhere, setFromElsewhere] = useState<Contents | null>(null);

  const run = async (work: () => Promise<string[]>) => {
    setFromElsewhere(null);
    setSaid([]);
    setBusy(true);
    await work().then(setSaid, complain);
    setBusy(false);
  };
  const save = async () => {
    const contents = await gather();
    // Swedish dates are year, month, day.
    const name = `tablekeeper-${new Date().toLocaleDateString("sv")}.json`;
    saveFile(name, fileOf(contents));
    return [t("backup_saved", { name, count: Object.keys(contents.tables).length })];
  };
  const open = async (text: string) => {
    const contents = await contentsOf(text);
    const isHere = contents.origin === location.origin;
    const hasTokens = Object.values(contents.tables).some((it) => it.saved.token !== THIS_PHONE);
    if (isHere || !HAS_SERVER || !hasTokens) return restore(contents, isHere && HAS_SERVER);
    // The tokens would be sent to this server, which may be somebody else's.
    setFromElsewhere(contents);
    return [];
  };

  return (
    <Sheet title={t("keep_everything")} onClose={onClose}>
      {fromElsewhere ? (
        <>
          <p role="alert">{t("other_address", { origin: fromElsewhere.origin })}</p>
          {[true, false].map((isSame) => (
            <button
              type="button"
              key={isSame}
              onClick={() => run(() => restore(fromElsewhere, isSame))}
            >
              {t(isSame ? "same_server" : "other_server")}
            </button>
          ))}
        </>
      ) : (
        <>
          <p>{t("backup_note")}</p>
          <small>{t(isLasting.value ? "lasting" : "not_lasting")}</small>
          <InstallHint />
          <div role="status" aria-busy={busy} class="stack">
            {busy && <RulesProgress />}
            {said.map((line) => (
              <strong key={line}>{line}</strong>
            ))}
          </div>
          <button type="button" class="primary" disabled={busy} onClick={() => run(save)}>
            {t("save")}
          </button>
          {!busy && <OpenFile label={t("restore")} onOpen={(text) => run(() => open(text))} />}
        </>
      )}
    </Sheet>
  );
}
