import type { Signal } from "@preact/signals";
import { Toggle } from "../../../ui/controls";

export function Switch({ label, on }: { label: string; on: Signal<boolean> }) {
  const set = (value: boolean) => {
    on.value = value;
  };
  return <Toggle label={label} on={on.value} onChange={set} />;
}
