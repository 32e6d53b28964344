import type { ComponentType } from "preact";
import { t } from "../words";
import { Waiting } from "./Page";
import { reload } from "./Reload";
import { useLoaded } from "./useLoaded";

/** A screen whose code is fetched when it is first shown. */
export function lazily<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  return function Lazy(props: P) {
    const { value: Screen, error } = useLoaded(load, []);
    if (Screen) return <Screen {...props} />;
    // A browser may not ask twice for a module that it failed to get.
    return <Waiting error={error && new Error(t("unreachable"))} retry={reload} />;
  };
}
