import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { signed } from "../../words/fill";
import { useTable } from "../session/context";
import "./delta.css";

/** Matches the animation in delta.css. */
const SHOWN_MS = 2400;

/**
 * Briefly shows by how much a number changed. Changes in the same direction add up.
 * Give it a new `key` for another number, such as another player's.
 */
export function Delta({ of: value }: { of: number | null | undefined }) {
  const { session } = useTable();
  const past = session.past.value;
  const lastRender = useRef({ value, past });
  const [delta, setDelta] = useState(0);

  useLayoutEffect(() => {
    const old = lastRender.current;
    lastRender.current = { value, past };
    const step = old.past === past && old.value != null && value != null ? value - old.value : 0;
    setDelta((sum) => (sum * step > 0 ? sum + step : step));
    if (!step) return;
    const timer = setTimeout(() => setDelta(0), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [value, past]);

  if (!delta) return null;
  // CSS draws the number. A text change would make the tap guard block the button.
  const className = delta > 0 ? "delta" : "delta loss";
  return <sup key={delta} class={className} data-by={signed(delta)} aria-hidden="true" />;
}
