/** Installs the service worker, where the browser allows one, and lets a new release take over. */

const CHECK_EVERY_MS = 60 * 60 * 1000;
const PATIENCE_MS = 6000;

/** Waiting entries survive a reload. What is half typed into a form or a sheet would not. */
function nothingIsBeingTyped(): boolean {
  if (document.querySelector("dialog[open], form.stack")) return false;
  return document.hidden || !document.querySelector(".table");
}

/** With no service worker, the page can be loaded only from its server. */
export async function canReload(): Promise<boolean> {
  if (navigator.serviceWorker?.controller) return true;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const asking = fetch(location.href, { method: "HEAD", cache: "no-store", signal });
  return asking.then(
    ({ ok }) => ok,
    () => false,
  );
}

export async function keepUpToDate(): Promise<void> {
  // A game's screens that are missing from the server belong to a release that it has replaced.
  let isOutdated = false;
  addEventListener("vite:preloadError", () => {
    isOutdated = navigator.onLine;
  });
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return;

  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register(`${import.meta.env.BASE_URL}sw.js`);
  let isReplaced = false;
  const takeOver = () => {
    if (!isOutdated && !nothingIsBeingTyped()) return;
    if (isReplaced) location.reload();
    else registration.waiting?.postMessage({ type: "SKIP_WAITING" });
  };
  const check = () => registration.update().catch(() => {});

  let hadRelease = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    // This can come minutes after it was asked for, or because another tab asked.
    isReplaced = hadRelease;
    hadRelease = true;
    takeOver();
  });
  const watchInstalling = () => registration.installing?.addEventListener("statechange", takeOver);
  registration.addEventListener("updatefound", watchInstalling);
  watchInstalling();
  document.addEventListener("visibilitychange", () => (document.hidden ? takeOver() : check()));
  addEventListener("hashchange", () => setTimeout(takeOver, 100));
  addEventListener("vite:preloadError", takeOver);
  setInterval(check, CHECK_EVERY_MS);
  takeOver();
}
