import { useState } from "preact/hooks";
import { Button, range, TextInput } from "../../ui/controls";
import type { Setting } from "../../ui/forms/Setting";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { parseKey, valueAt } from "../model/changes";
import type { Edit } from "../session/adjustments";
import { useTable } from "../session/context";

const MAX_CHANGE = 9999;

interface Props {
  /** Related values to switch between, such as a stock and its production. */
  settings: Setting[];
  suggested?: number;
  onClose: () => void;
  /** By default, the edit is entered as an adjustment. */
  onEdit?: (edit: Edit, note?: string) => void;
  /** For a counter, which changes by an amount. The rules check its limits. */
  counter?: { current: number; onChange: (by: number) => void };
}

export function NumberPad({ settings, suggested, onClose, onEdit, counter }: Props) {
  const { session, writer } = useTable();
  const [setting, setSetting] = useState(settings[0] as Setting);
  const [typed, setTyped] = useState<string | null>(null);
  const [note, setNote] = useState("");
  const { least = 0, most = 0, step = 1 } = setting.kind === "number" ? setting : {};
  const current = counter?.current ?? (valueAt(session.state, setting.key) as number | null);
  const shown = typed ?? String(suggested ?? "");
  const number = /\d/.test(shown) ? Number(shown) : Number.NaN;
  const fits = (value: number) => value >= least && value <= most && (value - least) % step === 0;
  const { player } = parseKey(setting.key);

  const enter = (op: Edit["op"], value: number) => {
    onClose();
    const edit = { op, key: setting.key, value };
    if (counter) counter.onChange(op === "set" ? value - counter.current : value);
    else if (onEdit) onEdit(edit, note || undefined);
    else writer.adjust([edit], note || undefined);
  };
  const keyButton = (label: string, next: string, name?: string) => (
    <Button key={label} aria-label={name} onClick={() => setTyped(next.slice(0, 5))}>
      {label}
    </Button>
  );
  const digit = (n: number) => keyButton(String(n), `${typed ?? ""}${n}`);
  const mayShift = (by: number) =>
    counter ? by % step === 0 && Math.abs(by) <= MAX_CHANGE : fits((current ?? 0) + by);
  const shiftButton = (sign: 1 | -1) => (
    <Button
      disabled={!(number > 0 && mayShift(sign * number))}
      onClick={() => enter("shift", sign * number)}
    >
      {t(sign > 0 ? "add_n" : "take_n", { n: number > 0 ? number : "" })}
    </Button>
  );

  return (
    <Sheet
      title={
        player ? t("who_what", { who: session.nameOf(player), what: setting.label }) : setting.label
      }
      onClose={onClose}
    >
      {settings.length > 1 && (
        <div class="segments">
          {settings.map((option) => (
            <Button
              key={option.key}
              aria-pressed={option.key === setting.key}
              onClick={() => setSetting(option)}
            >
              {option.label}
            </Button>
          ))}
        </div>
      )}
      <p class="pad-display">
        <small>{t("now_n", { n: current ?? "–" })}</small>
        <output>{shown}</output>
      </p>
      <div class="pad" data-repeats>
        {range(1, 9).map(digit)}
        {least < 0 ? (
          keyButton("±", shown.startsWith("-") ? shown.slice(1) : `-${shown}`, t("sign"))
        ) : (
          <span />
        )}
        {digit(0)}
        {keyButton("⌫", shown.slice(0, -1), t("erase"))}
      </div>
      {!counter && <TextInput label={t("note")} maxLength={200} value={note} onText={setNote} />}
      {!Number.isNaN(number) && !fits(number) && (
        <small role="status">
          {t(step > 1 ? "range_in_steps" : "range_of", { label: setting.label, least, most, step })}
        </small>
      )}
      <div class="columns pinned">
        {shiftButton(-1)}
        <Button primary disabled={!fits(number)} onClick={() => enter("set", number)}>
          {t("set_n", { n: Number.isNaN(number) ? "" : number })}
        </Button>
        {shiftButton(1)}
      </div>
    </Sheet>
  );
}
