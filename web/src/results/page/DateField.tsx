interface Props {
  label: string;
  /** These three are days, as YYYY-MM-DD. */
  value?: string;
  min?: string;
  max?: string;
  onChange: (day: string | undefined) => void;
}

export function DateField({ label, value = "", onChange, ...limits }: Props) {
  return (
    <label class="field date-field">
      <span>{label}</span>
      <input
        type="date"
        {...limits}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value || undefined)}
      />
    </label>
  );
}
