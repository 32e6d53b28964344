import type { GameId } from "../../api/types";
import { hasPoints } from "../../games/manifests";
import { Row } from "../../ui/controls";
import { term } from "../../words";
import { formatNumber, formatResultDate } from "../format";
import type { Result } from "../model/result";
import { listPersonalBests } from "../model/statistics";
import { t } from "../words";

interface Props {
  game: GameId;
  results: Result[];
  name: string;
  onOpen: (id: string) => void;
}

/** A tap on a record opens its game. */
export function PersonalBests({ game, results, name, onOpen }: Props) {
  const bests = listPersonalBests(results, name).filter(
    ({ kind }) => hasPoints(game) || kind === "streak" || kind === "rounds",
  );
  if (bests.length === 0) return null;
  return (
    <section class="league" aria-label={t("personal_bests")}>
      <h3>{t("personal_bests")}</h3>
      {bests.map(({ kind, part, figure, result }) => (
        <Row
          key={`${kind} ${part}`}
          note={formatResultDate(result)}
          end={<b>{formatNumber(figure)}</b>}
          onClick={() => onOpen(result.id)}
        >
          {t(`best_${kind}`, { part: part && term("part", part) })}
        </Row>
      ))}
    </section>
  );
}
