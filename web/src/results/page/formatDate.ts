import { language } from "../../words";
import type { Result } from "../model/result";
import { t } from "../words";

export function formatDate(time: number): string {
  return new Date(time).toLocaleDateString(language.value, { dateStyle: "medium" });
}

export function formatResultDate({ began, isDateUnknown }: Result): string {
  return isDateUnknown ? t("date_unknown") : formatDate(began);
}
