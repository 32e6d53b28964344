import { useState } from "preact/hooks";
import type { Breach } from "../../api/types";
import { Button, Collapsible } from "../../ui/controls";
import type { Draft } from "../outbox/writes";
import { adjustment, describeEdit, type Edit, settingAt } from "../session/adjustments";
import { useTable } from "../session/context";
import { t } from "../words";
import { NumberPad } from "./NumberPad";

/** Buttons that resolve a breach: correct the tracked value, or stop checking the rule. */
export function BreachFixes({ draft, breach }: { draft: Draft; breach: Breach }) {
  const { session, writer } = useTable();
  const [isPadOpen, setPadOpen] = useState(false);
  const { fix, code } = breach;
  const setting = fix && settingAt(session, fix.key);
  const correct = (edit: Edit, note?: string) => writer.enterFirst(draft, adjustment([edit], note));

  // Both change the current state, which does not help a move in the past.
  if (session.past.value) return null;
  return (
    <div class="breach-fixes">
      {setting?.kind === "number" ? (
        <Button onClick={() => setPadOpen(true)}>{t("fix_what", { what: setting.label })}</Button>
      ) : (
        fix && (
          <Button onClick={() => correct({ op: "set", ...fix })}>
            {t("fix_what", {
              what: describeEdit(session, { op: "set", ...fix }) ?? t("the_books"),
            })}
          </Button>
        )
      )}
      {breach.recordable && (
        <Collapsible title={t("other_rules")}>
          <Button onClick={() => writer.enterFirst(draft, { type: "house_rule", code })}>
            {t("stop_checking")}
          </Button>
        </Collapsible>
      )}
      {isPadOpen && setting && (
        <NumberPad
          settings={[setting]}
          suggested={Number(fix?.value)}
          onClose={() => setPadOpen(false)}
          onEdit={correct}
        />
      )}
    </div>
  );
}
