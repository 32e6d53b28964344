import { signal } from "@preact/signals";
import { t } from "../words";
import { Button } from "./controls";
import { Sheet } from "./Sheet";

const message = signal<string | null>(null);

/** Tells the player that an action failed. */
export function showError(error: unknown): void {
  message.value = error instanceof Error ? error.message : String(error);
}

export function ErrorSheet() {
  const close = () => {
    message.value = null;
  };
  if (message.value === null) return null;
  return (
    <Sheet title={t("action_failed")} onClose={close}>
      <p role="alert">{message.value}</p>
      <Button primary onClick={close}>
        {t("ok")}
      </Button>
    </Sheet>
  );
}
