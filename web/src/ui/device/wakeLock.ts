/** A hidden page loses its lock, and WebKit grants the first one only just after a tap. */
const RETRY_EVENTS = ["visibilitychange", "click"];

/** Keeps the screen on, where the browser can. Returns the function that lets it sleep again. */
export function keepScreenOn(): () => void {
  let lock: Promise<WakeLockSentinel> | undefined;
  const clear = () => {
    lock = undefined;
  };
  const request = () => {
    if (lock || document.hidden) return;
    lock = navigator.wakeLock?.request("screen");
    lock?.then((sentinel) => sentinel.addEventListener("release", clear), clear);
  };
  for (const type of RETRY_EVENTS) document.addEventListener(type, request, true);
  request();
  return () => {
    for (const type of RETRY_EVENTS) document.removeEventListener(type, request, true);
    lock?.then((sentinel) => sentinel.release(), clear);
  };
}
