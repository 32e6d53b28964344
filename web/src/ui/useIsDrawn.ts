import { useEffect, useState } from "preact/hooks";

/** False until the component's first frame is drawn. A large part can wait for the next frame. */
export function useIsDrawn(): boolean {
  const [isDrawn, setDrawn] = useState(false);
  useEffect(() => setDrawn(true), []);
  return isDrawn;
}
