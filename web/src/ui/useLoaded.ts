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
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ value }),
      (error) => wanted && setResult(({ value }) => ({ value, error })),
    );
    return () => {
      wanted = false;
    };
  }, [...keys, attempt]);
  return { ...result, retry: () => setAttempt(attempt + 1) };
}
