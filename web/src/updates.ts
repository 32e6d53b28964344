/** Registers the service worker, if the browser allows it, and activates new releases. */

const CHECK_EVERY_MS = 60 * 60 * 1000;
const TIMEOUT_MS = 6000;

/** The outbox survives a reload, but unfinished input in a form or a sheet may not. */
function isSafeToReload(): boolean {
  if (document.querySelector("dialog[open], form.stack")) return false;
  return document.hidden || !document.querySelector(".table");
}

/** Without a service worker, a reload needs the server. */
export async function canReload(): Promise<boolean> {
  if (navigator.serviceWorker?.controller) return true;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const request = fetch(location.href, { method: "HEAD", cache: "no-store", signal });
  return request.then(
    ({ ok }) => ok,
    () => false,
  );
}

export async function watchForUpdates(): Promise<void> {
  // If a chunk fails to load while online, the server has a newer release.
  let isOutdated = false;
  addEventListener("vite:preloadError", () => {
    isOutdated = navigator.onLine;
  });
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return;

  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register(`${import.meta.env.BASE_URL}sw.js`);
  let isReplaced = false;
  const activateUpdate = () => {
    if (!isOutdated && !isSafeToReload()) return;
    if (isReplaced) location.reload();
    else registration.waiting?.postMessage({ type: "SKIP_WAITING" });
  };
  const check = () => registration.update().catch(() => {});

  let hadRelease = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    // This may fire minutes after SKIP_WAITING, or because of another tab.
    isReplaced = hadRelease;
    hadRelease = true;
    activateUpdate();
  });
  const watchInstalling = () =>
    registration.installing?.addEventListener("statechange", activateUpdate);
  registration.addEventListener("updatefound", watchInstalling);
  watchInstalling();
  document.addEventListener("visibilitychange", () =>
    document.hidden ? activateUpdate() : check(),
  );
  addEventListener("hashchange", () => setTimeout(activateUpdate, 100));
  addEventListener("vite:preloadError", activateUpdate);
  setInterval(check, CHECK_EVERY_MS);
  activateUpdate();
}
