import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words";
import { Button } from "./controls";
import { ErrorBoundary } from "./ErrorBoundary";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  onClose: () => void;
  onBack?: () => void;
  /** Fills the screen, so that a keyboard does not cover what is being typed. */
  tall?: boolean;
  /** Shown instead of the close button. */
  action?: ComponentChildren;
  /** Buttons that stay below the scrolling content, without covering it. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal panel at the bottom of the screen, within reach of a thumb. */
export function Sheet({ title, onClose, onBack, tall, action, footer, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard's way out is Escape, a close event.
    <dialog
      ref={dialog}
      class={tall ? "sheet tall" : "sheet"}
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        {onBack && <IconButton icon="back" label={t("back")} onClick={onBack} />}
        <h2>{title}</h2>
        {action ?? <IconButton icon="close" label={t("close")} onClick={onClose} />}
      </div>
      <div class="sheet-body stack">
        <ErrorBoundary>{children}</ErrorBoundary>
      </div>
      {footer && <div class="columns sheet-footer">{footer}</div>}
    </dialog>
  );
}

interface ConfirmProps extends Props {
  /** The text of the button that confirms. */
  label: string;
  onConfirm: () => void;
  onCancel?: () => void;
}

/** Asks before something is deleted. */
export function ConfirmSheet(props: ConfirmProps) {
  return (
    <Sheet {...props}>
      {props.children}
      <Button class="danger" onClick={props.onConfirm}>
        {props.label}
      </Button>
      {props.onCancel && (
        <Button primary onClick={props.onCancel}>
          {t("cancel")}
        </Button>
      )}
    </Sheet>
  );
}
