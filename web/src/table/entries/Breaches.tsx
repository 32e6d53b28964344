import type { ComponentChildren } from "preact";
import type { Breach } from "../../api/types";
import { Icon } from "../../ui/Icon";

interface Props {
  breaches: Breach[];
  /** Renders the buttons for one breach. */
  children?: (breach: Breach) => ComponentChildren;
}

export function Breaches({ breaches, children }: Props) {
  if (breaches.length === 0) return null;
  return (
    <ul class="breaches">
      {breaches.map((breach) => (
        <li key={breach.message}>
          <p>
            <Icon name="warning" />
            {breach.message}
          </p>
          {children?.(breach)}
        </li>
      ))}
    </ul>
  );
}
