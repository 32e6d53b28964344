import { useLayoutEffect, useRef } from "preact/hooks";

/** Scrolls its page or sheet back to the top whenever `what` changes, so that it is read first. */
export function ScrollToTop({ trigger }: { trigger: unknown }) {
  const anchor = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => void anchor.current?.closest("main, .sheet-body")?.scrollTo(0, 0),
    [trigger],
  );
  return <i ref={anchor} hidden />;
}
