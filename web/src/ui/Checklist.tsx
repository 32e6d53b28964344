import { Toggle } from "./controls";
import { useFormState } from "./forms/useFormState";

interface Props {
  /** Where this phone stores the ticks. */
  name: string;
  /** A list with another id starts with no ticks. */
  id: string;
  items: string[];
}

/** Things to do with the real pieces. The ticks are only a reminder, and stay on this phone. */
export function Checklist({ name, id, items }: Props) {
  const [stored, store] = useFormState(name, { id, ticked: [] as string[] });
  const ticked = stored.id === id ? stored.ticked : [];
  const tick = (item: string, on: boolean) =>
    store({ id, ticked: on ? [...ticked, item] : ticked.filter((other) => other !== item) });
  return (
    <ul class="checklist">
      {items.map((item) => (
        <li key={item}>
          <Toggle label={item} on={ticked.includes(item)} onChange={(on) => tick(item, on)} />
        </li>
      ))}
    </ul>
  );
}
