import { useState } from "preact/hooks";
import type { GameId } from "../../api/types";
import { optionsOf, Select } from "../../ui/forms/Setting";
import type { LeagueRow } from "../model/league";
import type { Result } from "../model/result";
import { t } from "../words";
import { HeadToHeads } from "./HeadToHeads";
import { PersonalBests } from "./PersonalBests";
import { PointSources } from "./PointSources";
import { TrendChart } from "./TrendChart";

interface Props {
  game: GameId;
  results: Result[];
  players: LeagueRow[];
  onOpen: (id: string) => void;
}

/** One player's statistics, with a field to choose the player. */
export function Statistics({ game, results, players, onOpen }: Props) {
  const names = players.toSorted((a, b) => b.plays - a.plays).map(({ name }) => name);
  const [chosen, setChosen] = useState("");
  const name = names.includes(chosen) ? chosen : (names[0] as string);
  return (
    <>
      <Select
        label={t("statistics_of")}
        options={optionsOf(names, String)}
        value={name}
        onChange={setChosen}
      />
      <HeadToHeads {...{ results, name }} />
      <PersonalBests {...{ game, results, name, onOpen }} />
      <PointSources {...{ results, name }} />
      <TrendChart {...{ game, results, names, name }} />
    </>
  );
}
