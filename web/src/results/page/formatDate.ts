import { language } from "../../words";

export function formatDate(time: number): string {
  return new Date(time).toLocaleDateString(language.value, { dateStyle: "medium" });
}
