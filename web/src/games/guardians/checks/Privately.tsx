import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Sheet } from "../../../ui/Sheet";
import { t } from "../words";

export interface PrivateProps {
  /** Both players use this phone, so what one left in a check is not shown unasked. */
  isShared?: boolean;
  onClose: () => void;
}

interface Props extends PrivateProps {
  title: string;
  isEmpty: boolean;
  onClear: () => void;
  children: ComponentChildren;
}

/** The sheet of a check that the opponent must not see, and that the phone keeps until cleared. */
export function Privately({ title, isShared, isEmpty, onClear, onClose, children }: Props) {
  const [isCovered, setCovered] = useState(isShared && !isEmpty);
  const clear = () => {
    onClear();
    setCovered(false);
  };
  return (
    <Sheet tall title={title} onClose={onClose}>
      <small>{t("private_note")}</small>
      {!isEmpty && (
        <button type="button" onClick={clear}>
          {t("start_afresh")}
        </button>
      )}
      {isCovered ? (
        <button type="button" class="primary" onClick={() => setCovered(false)}>
          {t("show_last")}
        </button>
      ) : (
        children
      )}
    </Sheet>
  );
}
