import { signal } from "@preact/signals";
import { STORAGE_LOST } from "../phone/messages";
import { canReload } from "../updates";
import { t } from "../words";
import { showError } from "./ErrorSheet";
import { Sheet } from "./Sheet";

/** Stays on the page if a reload would end at the browser's error page. */
export async function reload(): Promise<void> {
  if (await canReload()) location.reload();
  else showError(t("cannot_reload"));
}

const isStorageLost = signal(false);
addEventListener(STORAGE_LOST, () => {
  isStorageLost.value = true;
});

/** Only a reload connects a page to its databases again. */
export function StorageLostSheet() {
  const close = () => {
    isStorageLost.value = false;
  };
  if (!isStorageLost.value) return null;
  return (
    <Sheet title={t("reload_needed")} onClose={close}>
      <p role="alert">{t("storage_lost")}</p>
      <button type="button" class="primary" onClick={reload}>
        {t("reload")}
      </button>
    </Sheet>
  );
}
