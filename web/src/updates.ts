/** Installs the service worker, where the browser allows one, and lets a new release take over. */

const CHECK_EVERY_MS = 60 * 60 * 1000;
const TIMEOUT_MS = 6000;

/** Waiting entries survive a reload. What is half typed into a form or a sheet would not. */
function isSafeToReload(): boolean {
  if (document.querySelector("dialog[open], form.stack")) return false;
  return document.hidden || !document.querySelector(".table");
}

/** With no service worker, the page can be loaded only from its server. */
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
  // A game's screens that are missing from the server belong to a release that it has replaced.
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
    // This can come minutes after it was asked for, or because another tab asked.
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
