/** A hidden page loses its lock, and WebKit grants the first one only just after a tap. */
const CHANCES = ["visibilitychange", "click"];

/** Keeps the screen on, where the browser can. Returns the function that lets it sleep again. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel> | undefined;
  const forget = () => {
    lock = undefined;
  };
  const request = () => {
    if (lock || document.hidden) return;
    lock = navigator.wakeLock?.request("screen");
    lock?.then((held) => held.addEventListener("release", forget), forget);
  };
  for (const chance of CHANCES) document.addEventListener(chance, request, true);
  request();
  return () => {
    for (const chance of CHANCES) document.removeEventListener(chance, request, true);
    lock?.then((held) => held.release(), forget);
  };
}
