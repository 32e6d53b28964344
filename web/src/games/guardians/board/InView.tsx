import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** What goes under the board, scrolled to whenever `what` changes. Pinned, it would cover a row. */
export function InView({ what, children }: { what: unknown; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [what]);
  return (
    <div ref={box} class="g-actions g-in-view">
      {children}
    </div>
  );
}
