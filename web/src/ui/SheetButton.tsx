import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./controls";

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
      <Button onClick={() => setOpen(true)} {...rest}>
        {label}
      </Button>
      {open && children(() => setOpen(false))}
    </>
  );
}
