import { options } from "preact";

/** A hidden page draws no frames. */
const MAX_WAIT_MS = 200;

/**
 * Preact runs effects 35 ms after a render at the latest. A slow phone has not drawn the new numbers
 * by then, and the effects' requests would delay them further.
 */
export function runEffectsAfterPaint(): void {
  options.requestAnimationFrame = (runEffects) => {
    const timer = setTimeout(runEffects, MAX_WAIT_MS);
    requestAnimationFrame(() => {
      clearTimeout(timer);
      setTimeout(runEffects);
    });
  };
}
