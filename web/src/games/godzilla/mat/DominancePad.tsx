import { Button, range } from "../../../ui/controls";
import { t } from "../words";

interface Props {
  legend: string;
  values: number[];
  onChange: (values: number[]) => void;
}

/** One tap for each trophy. */
export function DominancePad({ legend, values, onChange }: Props) {
  const sum = values.reduce((all, value) => all + value, 0);
  return (
    <fieldset class="clash-pad" data-repeats>
      <legend>{legend}</legend>
      <output>{values.length > 0 ? `${values.join(" + ")} = ${sum}` : t("tap_dominance")}</output>
      {range(1, 9).map((value) => (
        <Button key={value} onClick={() => onChange([...values, value])}>
          {value}
        </Button>
      ))}
      <Button
        aria-label={t("erase")}
        disabled={values.length === 0}
        onClick={() => onChange(values.slice(0, -1))}
      >
        ⌫
      </Button>
    </fieldset>
  );
}
