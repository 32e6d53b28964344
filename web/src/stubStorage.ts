import { vi } from "vitest";

/** For tests: a fake localStorage with these values. Modules that are imported next load again. */
export function stubStorage(values: Record<string, unknown>): void {
  const texts: Record<string, string> = Object.create({
    getItem: (key: string) => texts[key] ?? null,
    setItem: (key: string, text: string) => Object.assign(texts, { [key]: text }),
    removeItem: (key: string) => delete texts[key],
  });
  for (const [key, value] of Object.entries(values)) texts[key] = JSON.stringify(value);
  vi.stubGlobal("localStorage", texts);
  vi.stubGlobal("addEventListener", () => {});
  vi.resetModules();
}
