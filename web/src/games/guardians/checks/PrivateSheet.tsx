import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { SheetButton } from "../../../ui/SheetButton";
import { GameIcon } from "../icons";
import { t } from "../words";

export interface CheckProps {
  /** Both players use this phone, so hide the last check until asked. */
  isShared?: boolean;
  onClose: () => void;
}

interface Props extends CheckProps {
  title: string;
  isEmpty: boolean;
  onClear: () => void;
  children: ComponentChildren;
}

/** A check that the opponent must not see. The phone saves it until it is cleared. */
export function PrivateSheet({ title, isShared, isEmpty, onClear, onClose, children }: Props) {
  const [isCovered, setCovered] = useState(isShared && !isEmpty);
  const clear = () => {
    onClear();
    setCovered(false);
  };
  return (
    <Sheet tall title={title} onClose={onClose}>
      <small>{t("private_note")}</small>
      {!isEmpty && <Button onClick={clear}>{t("start_afresh")}</Button>}
      {isCovered ? (
        <Button primary onClick={() => setCovered(false)}>
          {t("show_last")}
        </Button>
      ) : (
        children
      )}
    </Sheet>
  );
}

/** Opens a sheet that the opponent must not see. */
export function PrivateButton({ label, children }: ComponentProps<typeof SheetButton>) {
  const icon = <GameIcon of="hidden" />;
  return <SheetButton label={[icon, label]}>{children}</SheetButton>;
}
