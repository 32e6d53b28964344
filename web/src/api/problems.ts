import { t } from "../words";
import type { Problem } from "./types";

type FieldError = Problem["errors"][number];

/** Errors in a request's structure, which a player cannot fix. */
const STRUCTURAL =
  /^(not_a_(boolean|list)|not_an_object|not_text|unknown_field|too_(deep|many_nests))$/;

export function formatFieldError({ code, message }: FieldError): string {
  return STRUCTURAL.test(code) ? t("invalid_input") : message;
}

/** The text for a player. If there are field errors, `detail` has paths meant for programs. */
export function formatProblem({ detail, errors }: Problem): string {
  return [...new Set(errors.map(formatFieldError))].join(" ") || detail;
}
