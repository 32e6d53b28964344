import { useLayoutEffect, useRef } from "preact/hooks";

/** Scrolls the enclosing page or sheet to the top whenever `trigger` changes. */
export function ScrollToTop({ trigger }: { trigger: unknown }) {
  const anchor = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // A sheet that is about to open is at its top, and scrolling would force a layout.
    if (anchor.current?.closest("dialog:not([open])")) return;
    anchor.current?.closest("main, .sheet-body")?.scrollTo(0, 0);
  }, [trigger]);
  return <i ref={anchor} hidden />;
}
