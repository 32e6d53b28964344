import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { t } from "../words";

interface Props {
  /** In place of the plain message. */
  fallback?: ComponentChildren;
  /** After an error, the children are tried again when this changes. */
  retryOn?: unknown;
  children: ComponentChildren;
}

/** Keeps a script error in its children from stopping the rest of the page. */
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
