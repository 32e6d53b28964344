import type { ComponentProps } from "preact";
import { t } from "../words";
import { Button } from "./controls";
import { showError } from "./ErrorSheet";
import { Sheet } from "./Sheet";

interface Props extends ComponentProps<typeof Sheet> {
  label?: string;
  onDelete: () => Promise<unknown>;
  onCancel?: () => void;
}

/** Asks before deleting something. Cancel is the primary button. */
export function DeleteSheet({ label, onDelete, onCancel, children, ...sheet }: Props) {
  return (
    <Sheet {...sheet}>
      {children}
      <Button class="danger" onClick={() => onDelete().catch(showError)}>
        {label ?? t("delete_permanently")}
      </Button>
      <Button primary onClick={onCancel ?? sheet.onClose}>
        {t("cancel")}
      </Button>
    </Sheet>
  );
}
