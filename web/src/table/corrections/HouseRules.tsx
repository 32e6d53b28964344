import { useState } from "preact/hooks";
import { Toggle } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { useTable } from "../session/context";
import { ruleName } from "../session/labels";

export function HouseRules({ onClose }: { onClose: () => void }) {
  const { session, writer } = useTable();
  const waived = session.state.house_rules;
  // A rule that is switched off stays listed, in case the tap was a mistake.
  const [listed] = useState(["out_of_turn", ...waived]);
  return (
    <Sheet title={t("house_rules")} onClose={onClose}>
      <p>{t("house_rules_note")}</p>
      {[...new Set([...listed, ...waived])].map((code) => (
        <Toggle
          key={code}
          label={ruleName(code)}
          on={waived.includes(code)}
          onChange={(on) => writer.enter({ type: "house_rule", code, waived: on })}
        />
      ))}
    </Sheet>
  );
}
