import { useMemo } from "preact/hooks";
import type { GameId } from "../../api/types";
import { hasPoints, MANIFESTS } from "../../games/manifests";
import type { SelectOptions } from "../../ui/forms/Setting";
import { sideLabel } from "../model/labels";
import { rankLeague } from "../model/league";
import type { Result } from "../model/result";
import { Statistics } from "../statistics/Statistics";
import { t } from "../words";
import { GameList } from "./GameList";
import { Highlights } from "./Highlights";
import { LazySection } from "./LazySection";
import { LeagueTable } from "./LeagueTable";

interface Props {
  game: GameId;
  results: Result[];
  sides: SelectOptions;
  onOpen: (id: string) => void;
}

/** The league tables, statistics and games of the results that match the filter. */
export function Standings({ game, results, sides, onOpen }: Props) {
  const players = useMemo(() => rankLeague(results, ({ name }) => name), [results]);
  const bySide = useMemo(
    () => rankLeague(results, ({ side }) => side && sideLabel(side, sides)),
    [results, sides],
  );
  const side = MANIFESTS[game].side?.label();
  const points = hasPoints(game);
  return (
    <>
      <Highlights {...{ game, players, results }} />
      <LeagueTable heading={t("player")} rows={players} hasPoints={points} showsRecentPlays />
      {side && <LeagueTable heading={side} rows={bySide} hasPoints={points} />}
      {side && bySide.length === 0 && <small>{t("unnamed", { side })}</small>}
      <LazySection title={t("statistics")}>
        <Statistics {...{ game, results, players, onOpen }} />
      </LazySection>
      <h2>{t("games")}</h2>
      <GameList {...{ results, onOpen }} />
    </>
  );
}
