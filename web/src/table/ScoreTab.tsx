import { t } from "../words";
import { useCurrent, useTable } from "./context";
import { ScoreSheet } from "./ScoreSheet";

export function ScoreTab() {
  const { session } = useTable();
  const { value: score, error } = useCurrent((table) => table.score());
  if (!score) return <p>{error?.message ?? t("loading")}</p>;
  return (
    <ScoreSheet
      score={score}
      nameOf={(player) => session.nameOf(player)}
      sourceName={(source) => session.ui.sourceName(source, session.state)}
    />
  );
}
