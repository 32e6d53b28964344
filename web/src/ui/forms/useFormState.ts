import { useMemo } from "preact/hooks";
import { route } from "../../route";
import { storedSignal } from "../../storage";

const MAX_PAGES = 20;

/** Values by route and then by name. The most recently used route is last. */
const formsByPage = storedSignal<Record<string, Record<string, unknown>>>("typed", {});

function savePage(page: string, values: Record<string, unknown>): void {
  const others = Object.entries(formsByPage.peek()).filter(([other]) => other !== page);
  formsByPage.value = Object.fromEntries([...others, [page, values]].slice(-MAX_PAGES));
}

/**
 * Like `useState`, but survives unmounting and reloads. `name` must be unique within the current
 * route. The third result resets the value to `initial`.
 */
export function useFormState<T>(
  name: string,
  initial: T,
): [value: T, set: (value: T) => void, forget: () => void] {
  const page = route.peek();
  // Effects may depend on the value, so reuse the same object while it is equal.
  const stableInitial = useMemo(() => initial, [JSON.stringify(initial)]);
  const stored = formsByPage.value[page]?.[name] as T | undefined;
  const set = (value: T | undefined) =>
    savePage(page, { ...formsByPage.peek()[page], [name]: value });
  return [stored === undefined ? stableInitial : stored, set, () => set(undefined)];
}

/** Reads a `useFormState` value of the current route, outside a component. */
export function readFormState<T>(name: string): T | undefined {
  return formsByPage.value[route.peek()]?.[name] as T | undefined;
}

/** Replaces all form values of a route, before it is shown. */
export function prefillForms(page: string, values: Record<string, unknown>): void {
  savePage(page, values);
}

/** Clears all form values of the current route. */
export function clearForms(): void {
  savePage(route.peek(), {});
}
