import { useLayoutEffect, useRef } from "preact/hooks";

/** Scrolls the enclosing page or sheet to the top whenever `trigger` changes. */
export function ScrollToTop({ trigger }: { trigger: unknown }) {
  const anchor = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => void anchor.current?.closest("main, .sheet-body")?.scrollTo(0, 0),
    [trigger],
  );
  return <i ref={anchor} hidden />;
}
