import type { ComponentType } from "preact";
import { t } from "../words";
import { LoadingPage } from "./Page";
import { reload } from "./Reload";
import { useLoaded } from "./useLoaded";

/** A screen whose code is fetched when it is first shown. */
export function lazyScreen<P extends object>(
  load: () => Promise<ComponentType<P>>,
): ComponentType<P> {
  return function Lazy(props: P) {
    const { value: Screen, error } = useLoaded(load, []);
    if (Screen) return <Screen {...props} />;
    // Retry by reloading, because a browser may cache a failed import.
    return <LoadingPage error={error && new Error(t("unreachable"))} retry={reload} />;
  };
}
