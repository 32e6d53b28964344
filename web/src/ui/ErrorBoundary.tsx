import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { t } from "../words";

interface Props {
  /** Shown instead of the default message. */
  fallback?: ComponentChildren;
  /** After an error, the children are tried again when this changes. */
  retryOn?: unknown;
  children: ComponentChildren;
}

/** Stops a script error in the children from breaking the rest of the page. */
export function ErrorBoundary({ fallback = <NotShown />, retryOn, children }: Props) {
  // Still reported as uncaught, for the console and the browser tests.
  const [error, retry] = useErrorBoundary((error) => reportError(error));
  useEffect(() => void (error && retry()), [retryOn]);
  return <>{error ? fallback : children}</>;
}

export function NotShown() {
  return (
    <p role="alert" class="not-shown">
      {t("display_error")}
    </p>
  );
}
