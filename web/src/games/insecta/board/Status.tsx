import { Delta } from "../../../table/entries/Delta";
import { term } from "../../../words";
import { GameIcon } from "../icons";
import { printed, type Tile, tileCount, useInsecta } from "../model";
import { t } from "../words";

/** The season, and the highest count of each kind of tile, which ends the game. */
export function Status() {
  const { state } = useInsecta();
  const limit = printed.tiles_to_end;
  const gauge = (kind: Tile["kind"]) => {
    const count = Math.max(
      ...Object.values(state.players).map((player) => tileCount(player, kind)),
    );
    return (
      <p class="gauge">
        <GameIcon of={kind} />
        <span class="visually-hidden">{t(`most_${kind}s`)}</span>
        <b>
          {`${count}/${limit}`}
          <Delta of={count} />
        </b>
        <i style={{ width: `${Math.min((100 * count) / limit, 100)}%` }} />
      </p>
    );
  };
  return (
    <div class="insecta-status">
      <p class="gauge">{term("season", state.season)}</p>
      {state.last_round && state.phase === "play" ? (
        <p class="gauge last">{t("last_round")}</p>
      ) : (
        <>
          {gauge("insect")}
          {gauge("letter")}
        </>
      )}
    </div>
  );
}
