import { useTableData } from "../../../table/session/context";
import { Button } from "../../../ui/controls";
import { useInsecta } from "../model";
import { t } from "../words";

export function TieBreak() {
  const { session, writer } = useInsecta();
  const winners = useTableData((table) => table.get("/tables/{id}/score")).value?.winners ?? [];
  if (winners.length < 2) return null;
  return (
    <fieldset class="segments">
      <legend>{t("break_the_tie")}</legend>
      {winners.map((value) => (
        <Button
          key={value}
          onClick={() => writer.adjust([{ op: "set", key: "tie_winner", value }])}
        >
          {t("name_wins", { name: session.nameOf(value) })}
        </Button>
      ))}
    </fieldset>
  );
}
