import { language } from "../../words";

export function dayOf(time: number): string {
  return new Date(time).toLocaleDateString(language.value, { dateStyle: "medium" });
}
