import { useState } from "preact/hooks";
import { Button } from "../../ui/controls";
import { IconButton } from "../../ui/Icon";
import { t } from "../../words";
import { NumberPad } from "../corrections/NumberPad";
import { Delta } from "../entries/Delta";
import { valueAt } from "../model/changes";
import {
  type Counter,
  counterKey,
  counterName,
  counterSetting,
  counterValue,
} from "../model/counters";
import { useTable } from "../session/context";

interface Props {
  counter: Counter;
  player: string;
  /** The row has no label, so the counter shows its own name. */
  showsName: boolean;
}

/** Minus and plus buttons, and between them the number, which opens the number pad. */
export function CounterControl({ counter, player, showsName }: Props) {
  const { session, writer } = useTable();
  const [isPadOpen, setPadOpen] = useState(false);
  const [label, value] = [counterName(counter), counterValue(session.state, counter, player)];
  const isUnknown = !value && valueAt(session.state, counterKey(counter, player)) === null;
  const figure = isUnknown ? "?" : String(value).replace("-", "−");
  const isUnsaved =
    !session.past.value && value !== counterValue(session.stored.value.state, counter, player);
  const change = (by: number, isStep = false) => by && writer.count(counter, player, by, isStep);
  const stepButton = (icon: "minus" | "plus", message: "less" | "more", by: number) => (
    <IconButton icon={icon} label={t(message, { label })} onClick={() => change(by, !isUnknown)} />
  );
  return (
    <div class={`panel counter-control of-${counter.of}`}>
      {stepButton("minus", "less", -counter.step)}
      <Button
        class={isUnsaved ? "figure unsaved" : "figure"}
        aria-label={t("who_what", { who: label, what: isUnknown ? figure : value })}
        onClick={() => setPadOpen(true)}
      >
        {showsName && <small>{label}</small>}{" "}
        <b>
          {figure}
          <Delta of={isUnknown ? null : value} />
        </b>
      </Button>
      {stepButton("plus", "more", counter.step)}
      {isPadOpen && (
        <NumberPad
          settings={[counterSetting(counter, player)]}
          // An amount cannot be added to an unknown number, so the pad sets the number instead.
          counter={isUnknown ? undefined : { current: value, onChange: change }}
          onClose={() => setPadOpen(false)}
        />
      )}
    </div>
  );
}
