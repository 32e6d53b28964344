import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Rejected } from "../../api/client";
import { formatFieldError, formatProblem } from "../../api/problems";
import { t } from "../../words";
import "./form.css";

type Field = HTMLInputElement | HTMLSelectElement;
type FieldError = [field: Field | HTMLFieldSetElement | undefined, sentence: string];

interface Props {
  /** Called only if every field is valid. If it throws, the form shows the error. */
  onSubmit: () => unknown;
  children: ComponentChildren;
}

/** Highlights invalid fields, and shows a message that names the first and its legend. */
export function Form({ onSubmit, children }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const [message, setMessage] = useState("");
  const fields = () =>
    [...(form.current?.elements ?? [])].filter((element) =>
      element.matches("input, select"),
    ) as Field[];

  const groups = () => [...(form.current?.querySelectorAll("fieldset") ?? [])];

  const showErrors = (errors: FieldError[]) => {
    for (const field of [...fields(), ...groups()]) field.removeAttribute("aria-invalid");
    for (const [field] of errors) field?.setAttribute("aria-invalid", "true");
    const [field, sentence = ""] = errors[0] ?? [];
    setMessage(field ? t("field_error", { field: nameOf(field), sentence }) : sentence);
    field?.closest("details")?.setAttribute("open", "");
    field?.focus({ preventScroll: true });
    field?.scrollIntoView({ block: "center" });
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    // A sheet's form may be nested in a page's form.
    event.stopPropagation();
    const invalid = fields().filter((field) => !field.checkValidity());
    showErrors(invalid.map((field) => [field, validationMessage(field)]));
    if (invalid.length > 0) return;
    try {
      await onSubmit();
    } catch (error) {
      showErrors(toFieldErrors(error as Error, fields(), groups()));
    }
  };
  const clearError = ({ target }: Event) => {
    (target as Element).removeAttribute("aria-invalid");
    setMessage("");
  };

  return (
    // The browser's own messages would use the browser's language, and would not name the player.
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

function nameOf(field: Field | HTMLFieldSetElement): string {
  const legend = field.closest("fieldset")?.querySelector("legend")?.textContent;
  const label = field.getAttribute("aria-label") ?? (field as Field).labels?.[0]?.textContent;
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

/**
 * An error has the full path in the request. A field matches if its name is a suffix of that.
 * An error in a whole list matches a fieldset in the same way.
 */
function toFieldErrors(error: Error, fields: Field[], groups: HTMLFieldSetElement[]): FieldError[] {
  if (!(error instanceof Rejected)) return [[undefined, error.message]];
  const errors = error.problem.errors.map((fault): FieldError => {
    const matches = [...fields, ...groups].filter(
      ({ name }) => name && `.${fault.field}`.endsWith(`.${name}`),
    );
    const [field] = matches.sort((a, b) => b.name.length - a.name.length);
    const player = field ? undefined : playerNameAt(fault.field, fields);
    const sentence = formatFieldError(fault);
    return [field, player ? t("field_error", { field: player, sentence }) : sentence];
  });
  return errors.length > 0 ? errors : [[undefined, formatProblem(error.problem)]];
}

/** Finds the name of the player in a path such as `players.p2.x` or `players.1.x`. */
function playerNameAt(path: string, fields: Field[]): string | undefined {
  const [, isSeat, number] = path.match(/\bplayers\.(p?)(\d)/) ?? [];
  const field = fields.find(({ name }) => name === `players.${Number(number) - (isSeat ? 1 : 0)}`);
  return field && (field.value.trim() || nameOf(field));
}
