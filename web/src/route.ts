import { signal } from "@preact/signals";

/** The part of the URL after #. The browser never sends it to the server. */
export const route = signal(location.hash.slice(1));

addEventListener("hashchange", () => {
  route.value = location.hash.slice(1);
});

export function navigate(to: string, { replace = false } = {}): void {
  if (replace) location.replace(`#${to}`);
  else location.hash = to;
}
