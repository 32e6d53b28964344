import { useMemo } from "preact/hooks";
import { route } from "../route";
import { remembered } from "../storage";

const MOST_PAGES = 20;

/** By page, the most recently used last, and then by name. */
const typed = remembered<Record<string, Record<string, unknown>>>("typed", {});

function keep(page: string, values: Record<string, unknown>): void {
  const others = Object.entries(typed.peek()).filter(([each]) => each !== page);
  typed.value = Object.fromEntries([...others, [page, values]].slice(-MOST_PAGES));
}

/**
 * State that outlives its form, and a reload. `name` need only be unique on this page: a table,
 * or one game's new table or Score only. The third result goes back to `initial`.
 */
export function useTyped<T>(
  name: string,
  initial: T,
): [value: T, set: (value: T) => void, forget: () => void] {
  const page = route.peek();
  // Effects may depend on the value, so an untouched one keeps its identity.
  const untouched = useMemo(() => initial, [JSON.stringify(initial)]);
  const kept = typed.value[page]?.[name] as T | undefined;
  const set = (value: T | undefined) => keep(page, { ...typed.peek()[page], [name]: value });
  return [kept === undefined ? untouched : kept, set, () => set(undefined)];
}

/** What `useTyped` has under a name on the page on show, for code that is not a component. */
export function typedHere<T>(name: string): T | undefined {
  return typed.value[route.peek()]?.[name] as T | undefined;
}

/** Fills in a page's forms afresh, before it is shown. */
export function typeAhead(page: string, values: Record<string, unknown>): void {
  keep(page, values);
}

/** Empties every form of the page on show. */
export function forgetTyped(): void {
  keep(route.peek(), {});
}
