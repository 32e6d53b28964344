/** A hidden page loses its lock, and WebKit grants the first lock only just after a tap. */
const RETRY_EVENTS = ["visibilitychange", "click"];

/** Does nothing if the browser lacks wake locks. Returns a function that releases the lock. */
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
