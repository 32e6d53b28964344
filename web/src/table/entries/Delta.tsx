import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { signed } from "../../words/fill";
import { useTable } from "../session/context";
import "./delta.css";

/** As long as the animation in delta.css. */
const SHOWN_MS = 2400;

/**
 * Follows a number, and shows for a moment by how much it changed. Changes in the same direction
 * add up. Give it a new `key` to follow another number, such as another player's.
 */
export function Delta({ of: value }: { of: number | null | undefined }) {
  const { session } = useTable();
  const past = session.past.value;
  const seen = useRef({ value, past });
  const [by, setBy] = useState(0);

  useLayoutEffect(() => {
    const was = seen.current;
    seen.current = { value, past };
    const step = was.past === past && was.value != null && value != null ? value - was.value : 0;
    setBy((sum) => (sum * step > 0 ? sum + step : step));
    if (!step) return;
    const timer = setTimeout(() => setBy(0), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [value, past]);

  if (!by) return null;
  // CSS writes the figure. A change of text would make the tap guard block the button.
  const className = by > 0 ? "delta" : "delta loss";
  return <sup key={by} class={className} data-by={signed(by)} aria-hidden="true" />;
}
