import { signal } from "@preact/signals";
import { STORAGE_LOST } from "../phone/messages";
import { canReload } from "../updates";
import { t } from "../words";
import { Button } from "./controls";
import { showError } from "./ErrorSheet";
import { Sheet } from "./Sheet";

/** Shows an error instead if a reload would lead to the browser's error page. */
export async function reload(): Promise<void> {
  if (await canReload()) location.reload();
  else showError(t("cannot_reload"));
}

const isStorageLost = signal(false);
addEventListener(STORAGE_LOST, () => {
  isStorageLost.value = true;
});

/** Asks for a reload, which is the only way to reconnect to IndexedDB. */
export function StorageLostSheet() {
  const close = () => {
    isStorageLost.value = false;
  };
  if (!isStorageLost.value) return null;
  return (
    <Sheet title={t("reload_needed")} onClose={close}>
      <p role="alert">{t("storage_lost")}</p>
      <Button primary onClick={reload}>
        {t("reload")}
      </Button>
    </Sheet>
  );
}
