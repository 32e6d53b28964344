import type { ComponentType } from "preact";
import type { GameId, Schemas } from "../../api/types";
import type { GameUi, LoadGame } from "../../table/model/gameUi";
import { lastColours, lastNames, lastSeating } from "../../table/people/lastPlayers";
import { SeatingContext } from "../../ui/forms/seating";
import { LoadingPage } from "../../ui/Page";
import { assignColours, useColours } from "../../ui/players/colours";
import { useLoaded } from "../../ui/useLoaded";
import { listGames } from "../listGames";
import { NameFields, resizeNames, withDefaultNames } from "./NameFields";

export interface GameProps {
  ui: GameUi;
  game: Schemas["ListedGame"];
}

interface Props {
  id: GameId;
  loadGame: LoadGame;
  Screen: ComponentType<GameProps>;
}

/** Loads a game for a screen that has no table. */
export function GameLoader({ id, loadGame, Screen }: Props) {
  const loaded = useLoaded(() => Promise.all([loadGame(id), listGames()]), [id]);
  const game = loaded.value?.[1].find((listed) => listed.id === id);
  if (!loaded.value || !game) return <LoadingPage {...loaded} />;
  return (
    <SeatingContext.Provider value={lastSeating.value}>
      <Screen ui={loaded.value[0]} game={game} />
    </SeatingContext.Provider>
  );
}

/** The players' names and colours, and their fields. They default to those of the last game. */
export function useNames(
  { min_players: least, max_players: most }: GameProps["game"],
  { isOver = false } = {},
) {
  const typed = resizeNames(
    lastNames.value,
    Math.min(Math.max(lastNames.value.length, least), most),
  );
  const colours = assignColours(typed.length, lastColours.value);
  useColours(colours);
  const fields = (
    <NameFields names={typed} colours={colours} least={least} most={most} isOver={isOver} />
  );
  return { names: withDefaultNames(typed), colours, fields };
}
