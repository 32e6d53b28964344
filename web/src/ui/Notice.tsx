import type { ComponentChildren } from "preact";
import { Button } from "./controls";
import { Icon, type IconName } from "./Icon";
import "./notice.css";

interface Props {
  icon: IconName;
  /** Must show whatever the notice's two lines have no room for. */
  onClick: () => void;
  children: ComponentChildren;
}

/** Notices share one row. The first shows its text, and the others only their icons. */
export function Notice({ icon, onClick, children }: Props) {
  return (
    <Button class="notice" onClick={onClick}>
      <Icon name={icon} />
      <span class="abridged">{children}</span>
    </Button>
  );
}
