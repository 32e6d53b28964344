import { useContext } from "preact/hooks";
import { getOwn, setOwn } from "../../records";
import { term } from "../../words";
import { Toggle } from "../controls";
import { SeatingContext } from "./seating";

export type SelectOptions = [value: string, label: string][];

/** Describes an input field. `key` is the value's dotted path in a state or a score sheet. */
export type Setting = {
  key: string;
  label: string;
  /** Asked for when a game is entered midway. */
  midway?: boolean;
  /** A `Form` is not submitted while the field is blank. */
  required?: boolean;
} & (
  | { kind: "number"; least: number; most: number; step?: number }
  | {
      kind: "choice";
      options: SelectOptions;
      optional?: boolean;
      /** The label of the empty option. */
      blank?: string;
    }
  | { kind: "flag" }
);

export function numberSetting(key: string, label: string, rest: Partial<Setting> = {}): Setting {
  return { key, label, kind: "number", least: 0, most: 9999, ...rest } as Setting;
}

export function flagSetting(key: string, label: string, rest: Partial<Setting> = {}): Setting {
  return { key, label, kind: "flag", ...rest } as Setting;
}

export function choiceSetting(
  key: string,
  label: string,
  options: SelectOptions,
  rest: Partial<Setting> = {},
): Setting {
  return { key, label, kind: "choice", options, ...rest } as Setting;
}

export function optionsOf<Id extends string>(ids: readonly Id[], label: (id: Id) => string) {
  return ids.map((id): SelectOptions[number] => [id, label(id)]);
}

/** An id that is not among the options is its own label. */
export function labelOf(id: string, options: SelectOptions = []): string {
  return options.find(([other]) => other === id)?.[1] ?? id;
}

export function termOptions(section: string, ids: readonly string[]): SelectOptions {
  return optionsOf(ids, (id) => term(section, id));
}

export type Values = Record<string, unknown>;

/** Turns `{"a.b": 1}` into `{a: {b: 1}}`, and omits undefined values. */
export function unflatten(values: Values): Values {
  const root: Values = {};
  for (const [key, value] of Object.entries(values)) {
    if (value === undefined) continue;
    const path = key.split(".");
    const last = path.pop() as string;
    let node = root;
    for (const part of path) node = (getOwn(node, part) ?? setOwn(node, part, {})) as Values;
    setOwn(node, last, value);
  }
  return root;
}

/** The names by seat, for a form that has no table yet. */
export function seatOptions(names: string[]): SelectOptions {
  return names.map((name, index) => [`p${index + 1}`, name]);
}

interface FieldProps {
  setting: Setting;
  /** The path before the key in the request, such as `players.0.`. It matches errors to fields. */
  namePrefix?: string;
  value: unknown;
  onChange: (value: unknown) => void;
}

export function SettingField({ setting, namePrefix = "", value, onChange }: FieldProps) {
  const seating = useContext(SeatingContext);
  const field = { name: namePrefix + setting.key, required: setting.required };
  if (setting.kind === "flag") {
    return <Toggle label={setting.label} on={Boolean(value)} onChange={onChange} />;
  }
  if (setting.kind === "choice") {
    return (
      <label class="field wide">
        <span>{setting.label}</span>
        <select
          {...field}
          aria-label={setting.label}
          value={String(value ?? "")}
          onChange={(event) => onChange(event.currentTarget.value || undefined)}
        >
          {(setting.optional || value == null) && <option value="">{setting.blank ?? "–"}</option>}
          {setting.options.map(([option, label]) => (
            <option key={option} value={option}>
              {label}
            </option>
          ))}
        </select>
      </label>
    );
  }
  return (
    <label class="field">
      <span>{setting.label}</span>
      <input
        // The input is uncontrolled, so recreate it when the players are reordered.
        key={seating.join()}
        {...field}
        type="number"
        // The numeric keypad of iOS has no minus sign.
        inputMode={setting.least < 0 ? undefined : "numeric"}
        min={setting.least}
        max={setting.most}
        step={setting.step}
        defaultValue={String(value ?? "")}
        onInput={({ currentTarget: input }) =>
          onChange(input.value ? input.valueAsNumber : undefined)
        }
      />
    </label>
  );
}

interface SelectProps<T> {
  label: string;
  options: SelectOptions;
  optional?: boolean;
  /** The label of the empty option. It makes the field optional. */
  blank?: string;
  value: T;
  onChange: (value: T) => void;
}

export function Select<T>({ label, options, optional, blank, value, onChange }: SelectProps<T>) {
  const setting = choiceSetting(label, label, options, { optional: optional || !!blank, blank });
  return <SettingField setting={setting} value={value} onChange={(to) => onChange(to as T)} />;
}

interface FieldsProps {
  legend?: string;
  /** The path of the list that these fields make up, so that an error in it names the legend. */
  name?: string;
  namePrefix?: string;
  settings: Setting[];
  values: Values;
  /** `key` is that of the field that changed. */
  onChange: (values: Values, key: string) => void;
}

export function SettingFields(props: FieldsProps) {
  const { legend, name, namePrefix, settings, values, onChange } = props;
  if (settings.length === 0) return null;
  return (
    <fieldset class="pairs fields" name={name}>
      {legend && <legend>{legend}</legend>}
      {settings.map((setting) => (
        <SettingField
          key={setting.key}
          setting={setting}
          namePrefix={namePrefix}
          value={getOwn(values, setting.key)}
          onChange={(value) => onChange({ ...values, [setting.key]: value }, setting.key)}
        />
      ))}
    </fieldset>
  );
}
