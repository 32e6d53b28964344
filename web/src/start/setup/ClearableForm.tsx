import { type ComponentChildren, Fragment } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/controls";
import { clearForms } from "../../ui/forms/useFormState";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";

/** Adds a button that clears a form, because its values are stored between visits. */
export function ClearableForm(props: { showsButton?: boolean; children: ComponentChildren }) {
  const [isConfirming, setConfirming] = useState(false);
  // Number inputs are uncontrolled, so a new key recreates them.
  const [resetCount, setResetCount] = useState(0);
  const clear = () => {
    clearForms();
    setResetCount(resetCount + 1);
    setConfirming(false);
  };
  return (
    <>
      <Fragment key={resetCount}>{props.children}</Fragment>
      {(props.showsButton ?? true) && (
        <Button class="quiet" onClick={() => setConfirming(true)}>
          {t("clear_figures")}
        </Button>
      )}
      {isConfirming && (
        <Sheet title={t("clear_figures")} onClose={() => setConfirming(false)}>
          <Button class="danger" onClick={clear}>
            {t("clear_all_figures")}
          </Button>
        </Sheet>
      )}
    </>
  );
}
