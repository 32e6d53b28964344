import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  label: ComponentChildren;
  class?: string;
  children: (close: () => void) => ComponentChildren;
}

/** A button that opens the sheet in `children`. */
export function SheetButton({ label, children, ...rest }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)} {...rest}>
        {label}
      </button>
      {open && children(() => setOpen(false))}
    </>
  );
}
