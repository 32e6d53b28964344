import { t } from "../words";
import type { Problem } from "./types";

type Fault = Problem["errors"][number];

/** These say how a request is built, which no player can mend. */
const STRUCTURAL =
  /^(not_a_(boolean|list)|not_an_object|not_text|unknown_field|too_(deep|many_nests))$/;

export function faultInWords({ code, message }: Fault): string {
  return STRUCTURAL.test(code) ? t("invalid_input") : message;
}

/** A problem as a player is told it. `detail` is for programs when it lists fields by their paths. */
export function inWords({ detail, errors }: Problem): string {
  return [...new Set(errors.map(faultInWords))].join(" ") || detail;
}
