import { useState } from "preact/hooks";
import { IconButton } from "../../ui/Icon";
import { t } from "../../words";
import { NumberPad } from "../corrections/NumberPad";
import { Delta } from "../entries/Delta";
import { valueAt } from "../model/changes";
import { type Counter, counted, keyOf, nameOf, settingOf } from "../model/counters";
import { useTable } from "../session/context";

interface Props {
  counter: Counter;
  player: string;
  /** The row has no label, so the counter shows its own name. */
  named: boolean;
}

/** Minus and plus buttons, and between them the number, which opens the number pad. */
export function Dial({ counter, player, named }: Props) {
  const { session, drafts } = useTable();
  const [typing, setTyping] = useState(false);
  const [label, value] = [nameOf(counter), counted(session.state, counter, player)];
  const isUnknown = !value && valueAt(session.state, keyOf(counter, player)) === null;
  const figure = isUnknown ? "?" : String(value).replace("-", "−");
  const isAhead =
    !session.past.value && value !== counted(session.now.value.state, counter, player);
  const change = (by: number, isStep = false) => by && drafts.count(counter, player, by, isStep);
  const step = (icon: "minus" | "plus", words: "less" | "more", by: number) => (
    <IconButton icon={icon} label={t(words, { label })} onClick={() => change(by, !isUnknown)} />
  );
  return (
    <div class={`dial of-${counter.of}`}>
      {step("minus", "less", -counter.step)}
      <button
        type="button"
        class={isAhead ? "figure ahead" : "figure"}
        aria-label={t("who_what", { who: label, what: isUnknown ? figure : value })}
        onClick={() => setTyping(true)}
      >
        {named && <small>{label}</small>}{" "}
        <b>
          {figure}
          <Delta of={isUnknown ? null : value} />
        </b>
      </button>
      {step("plus", "more", counter.step)}
      {typing && (
        <NumberPad
          settings={[settingOf(counter, player)]}
          // An amount cannot be added to an unknown number, so the pad sets the number instead.
          counting={isUnknown ? undefined : { now: value, onChange: change }}
          onClose={() => setTyping(false)}
        />
      )}
    </div>
  );
}
