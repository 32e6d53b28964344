import type { RenderableProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Buttons under the board, scrolled into view when `trigger` changes. Pinning would hide a row. */
export function BoardActions({ trigger, children }: RenderableProps<{ trigger: unknown }>) {
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void container.current?.scrollIntoView({ block: "nearest" }), [trigger]);
  return (
    <div ref={container} class="g-actions g-board-actions">
      {children}
    </div>
  );
}
