import type { Breach, Move } from "../../api/types";
import { expansions } from "./expansion";
import type { MarsMove } from "./model";
import { t } from "./words";

const WRONG_PAYMENT = ["underpaid", "overpaid"];

/** An amendment can change what a later move costs. Without a payment, the rules suggest one. */
export function remedyFor(marked: Move, breaches: Breach[]) {
  const { payment, ...move } = marked as MarsMove & { payment?: unknown };
  const codes = breaches.map(({ code }) => code);
  const [fromExpansion] = expansions.flatMap((expansion) =>
    codes.flatMap((code) => expansion.remedies?.[code]?.() ?? []),
  );
  if (fromExpansion) {
    return { label: fromExpansion.label, move: { ...move, ...fromExpansion.fields } as Move };
  }
  const isMispaid = payment && codes.some((code) => WRONG_PAYMENT.includes(code));
  return isMispaid ? { label: t("pay_right_price"), move: move as Move } : undefined;
}
