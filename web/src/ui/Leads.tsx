import { useLayoutEffect, useRef } from "preact/hooks";

/** Scrolls its page or sheet back to the top whenever `what` changes, so that it is read first. */
export function Leads({ what }: { what: unknown }) {
  const mark = useRef<HTMLElement>(null);
  useLayoutEffect(() => void mark.current?.closest("main, .sheet-body")?.scrollTo(0, 0), [what]);
  return <i ref={mark} hidden />;
}
