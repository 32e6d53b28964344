import { useMemo } from "preact/hooks";
import { route } from "../../route";
import { storedSignal } from "../../storage";

const MAX_PAGES = 20;

/** By page, the most recently used last, and then by name. */
const formsByPage = storedSignal<Record<string, Record<string, unknown>>>("typed", {});

function savePage(page: string, values: Record<string, unknown>): void {
  const others = Object.entries(formsByPage.peek()).filter(([other]) => other !== page);
  formsByPage.value = Object.fromEntries([...others, [page, values]].slice(-MAX_PAGES));
}

/**
 * State that outlives its form, and a reload. `name` need only be unique on this page: a table,
 * or one game's new table or Score only. The third result goes back to `initial`.
 */
export function useFormState<T>(
  name: string,
  initial: T,
): [value: T, set: (value: T) => void, forget: () => void] {
  const page = route.peek();
  // Effects may depend on the value, so an untouched one keeps its identity.
  const stableInitial = useMemo(() => initial, [JSON.stringify(initial)]);
  const stored = formsByPage.value[page]?.[name] as T | undefined;
  const set = (value: T | undefined) =>
    savePage(page, { ...formsByPage.peek()[page], [name]: value });
  return [stored === undefined ? stableInitial : stored, set, () => set(undefined)];
}

/** What `useTyped` has under a name on the page on show, for code that is not a component. */
export function readFormState<T>(name: string): T | undefined {
  return formsByPage.value[route.peek()]?.[name] as T | undefined;
}

/** Fills in a page's forms afresh, before it is shown. */
export function prefillForms(page: string, values: Record<string, unknown>): void {
  savePage(page, values);
}

/** Empties every form of the page on show. */
export function clearForms(): void {
  savePage(route.peek(), {});
}
