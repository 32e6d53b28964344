import type { GameId, Schemas } from "../api/types";
import { GAME_IDS } from "../games/registry";
import { navigate } from "../route";
import { Button } from "../ui/controls";
import { Emblem } from "../ui/theme/Emblem";
import { t } from "../words";

type Game = Schemas["ListedGame"];

export function playerRange({ min_players: least, max_players: most }: Game): string {
  return least === most ? t("n_players", { most }) : t("player_range", { least, most });
}

/** Until the list of games has loaded, each tile shows only its emblem. */
export function GameTiles({ games, large }: { games?: Game[]; large: boolean }) {
  const tile = (id: GameId) => {
    const game = games?.find((each) => each.id === id);
    const emblem = <Emblem game={id} size={large ? 92 : 44} />;
    return game ? (
      <Button key={id} class="band" data-game={id} onClick={() => navigate(`/new/${id}`)}>
        {emblem}
        <span>
          <span class="game-name">{game.name}</span> <small>{playerRange(game)}</small>
        </span>
      </Button>
    ) : (
      <div key={id} class="band" data-game={id}>
        {emblem}
      </div>
    );
  };
  return <div class={large ? "game-tiles large" : "game-tiles"}>{GAME_IDS.map(tile)}</div>;
}
