/** Asks the browser not to clear data that exists only on this phone. */

import { computed, signal } from "@preact/signals";
import { THIS_PHONE } from "../../api/transport";
import { hasResults, savedTables } from "../../storage";
import { isEmpty, valuesOf } from "../../table/box/boxEdits";
import { boxes } from "../../table/box/savedBoxes";
import { t } from "../../words";

export const hasPhoneTables = computed(() =>
  Object.values(savedTables.value).some(({ token }) => token === THIS_PHONE),
);
const hasLocalData = computed(
  () =>
    hasPhoneTables.value ||
    hasResults.value ||
    !Object.values(boxes.value).map(valuesOf).every(isEmpty),
);

/** The browser has promised not to clear this site's storage by itself. */
export const isPersistent = signal(false);

/** Waits until there is data, because Firefox prompts the player. Plain HTTP lacks this API. */
export function requestPersistentStorage(): void {
  hasLocalData.subscribe(async (hasData) => {
    if (hasData)
      isPersistent.value = Boolean(await navigator.storage?.persist?.().catch(() => false));
  });
}

/** Only Safari has `standalone`. It does not clear the storage of an app on the home screen. */
export function InstallHint() {
  const { standalone, maxTouchPoints } = navigator as Navigator & { standalone?: boolean };
  return standalone === false && maxTouchPoints > 0 ? <small>{t("install_hint")}</small> : null;
}
