import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** A collapsed section that renders its content only while it is open. */
export function LazySection({ title, children }: { title: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
