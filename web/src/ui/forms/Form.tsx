import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Rejected } from "../../api/client";
import { faultInWords, inWords } from "../../api/problems";
import { t } from "../../words";
import "./form.css";

type Field = HTMLInputElement | HTMLSelectElement;
type FieldError = [field: Field | undefined, sentence: string];

interface Props {
  /** Called once no field is missing or out of range. If it fails, the form says why. */
  onSubmit: () => unknown;
  children: ComponentChildren;
}

/** Marks what is wrong, and names the first such field with its legend, such as a player's name. */
export function Form({ onSubmit, children }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const [message, setMessage] = useState("");
  const fields = () =>
    [...(form.current?.elements ?? [])].filter((element) =>
      element.matches("input, select"),
    ) as Field[];

  const showErrors = (errors: FieldError[]) => {
    for (const field of fields()) field.removeAttribute("aria-invalid");
    for (const [field] of errors) field?.setAttribute("aria-invalid", "true");
    const [field, sentence = ""] = errors[0] ?? [];
    setMessage(field ? t("field_error", { field: nameOf(field), sentence }) : sentence);
    field?.closest("details")?.setAttribute("open", "");
    field?.focus({ preventScroll: true });
    field?.scrollIntoView({ block: "center" });
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    // A sheet's form may lie inside a page's.
    event.stopPropagation();
    const invalid = fields().filter((field) => !field.checkValidity());
    showErrors(invalid.map((field) => [field, validationMessage(field)]));
    if (invalid.length > 0) return;
    try {
      await onSubmit();
    } catch (error) {
      showErrors(toFieldErrors(error as Error, fields()));
    }
  };
  const clearError = ({ target }: Event) => {
    (target as Element).removeAttribute("aria-invalid");
    setMessage("");
  };

  return (
    // The browser's own complaints would be in its language, and would name nobody.
    <form ref={form} class="stack" noValidate onSubmit={submit} onInput={clearError}>
      {children}
      {message && (
        <p role="alert" class="form-error">
          {message}
        </p>
      )}
    </form>
  );
}

function nameOf(field: Field): string {
  const legend = field.closest("fieldset")?.querySelector("legend")?.textContent;
  const label = field.getAttribute("aria-label") ?? field.labels?.[0]?.textContent;
  return [legend, label].filter(Boolean).join(" · ");
}

function validationMessage(field: Field): string {
  const { validity, min: least, max: most, step } = field as HTMLInputElement;
  if (validity.rangeUnderflow || validity.rangeOverflow)
    return t("must_be_in_range", { least, most });
  if (validity.stepMismatch && Number(step) > 1) return t("must_be_in_steps", { least, step });
  if (validity.stepMismatch || validity.badInput) return t("whole_number");
  if (!validity.valueMissing) return t("invalid_input");
  return t(field.type === "number" ? "number_missing" : "missing");
}

/** The server gives a path from the top of the request, of which a field's name is the end. */
function toFieldErrors(error: Error, fields: Field[]): FieldError[] {
  if (!(error instanceof Rejected)) return [[undefined, error.message]];
  const errors = error.problem.errors.map((fault): FieldError => {
    const matches = fields.filter(({ name }) => name && `.${fault.field}`.endsWith(`.${name}`));
    const [field] = matches.sort((a, b) => b.name.length - a.name.length);
    const player = field ? undefined : playerNameAt(fault.field, fields);
    const sentence = faultInWords(fault);
    return [field, player ? t("field_error", { field: player, sentence }) : sentence];
  });
  return errors.length > 0 ? errors : [[undefined, inWords(error.problem)]];
}

/** A path gives a player by seat or by place in the list, and the form has a field for the name. */
function playerNameAt(path: string, fields: Field[]): string | undefined {
  const [, isSeat, number] = path.match(/\bplayers\.(p?)(\d)/) ?? [];
  const field = fields.find(({ name }) => name === `players.${Number(number) - (isSeat ? 1 : 0)}`);
  return field && (field.value.trim() || nameOf(field));
}
