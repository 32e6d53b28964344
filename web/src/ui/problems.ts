import type { Problem } from "../api/types";
import { t } from "../words";

type Fault = Problem["errors"][number];

/** The server's sentences for these are for programmers: they speak of JSON, or quote ids. */
const TECHNICAL =
  /^(invalid_json|too_deep|too_many_nests|null|given_twice|no_such_move|does_not_follow|not_one_of|not_text|not_an?_(?!integer$|export$)\w+|unknown_\w+)$/;

export function faultInWords({ code, message }: Fault): string {
  return TECHNICAL.test(code) ? t("not_usable") : message;
}

/** A problem as a player is told it. `detail` is for programs when it lists fields by their paths. */
export function inWords({ detail, errors }: Problem): string {
  return [...new Set(errors.map(faultInWords))].join(" ") || detail;
}
