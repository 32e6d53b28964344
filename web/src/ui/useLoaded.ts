import { useEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  value?: T;
  error?: Error;
  retry: () => void;
}

/** Loads again when a key changes, and shows the old value meanwhile so that nothing flickers. */
export function useLoaded<T>(load: () => Promise<T>, keys: unknown[]): Loaded<T> {
  const [result, setResult] = useState<{ value?: T; error?: Error }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setResult({ value }),
      (error) => isCurrent && setResult(({ value }) => ({ value, error })),
    );
    return () => {
      isCurrent = false;
    };
  }, [...keys, attempt]);
  return { ...result, retry: () => setAttempt(attempt + 1) };
}
