import { Delta } from "../../../table/entries/Delta";
import { term } from "../../../words";
import { InsectaIcon } from "../icons";
import { printed, type Tile, tileCount, useInsecta } from "../model";
import { t } from "../words";

/** The season, and how near the end is: the fullest collection of each kind of tile. */
export function Status() {
  const { state } = useInsecta();
  const most = printed.tiles_to_end;
  const gauge = (kind: Tile["kind"]) => {
    const count = Math.max(...Object.values(state.players).map((each) => tileCount(each, kind)));
    return (
      <p>
        <InsectaIcon of={kind} />
        <span class="visually-hidden">{t(`most_${kind}s`)}</span>
        <b>
          {`${count}/${most}`}
          <Delta of={count} />
        </b>
        <i style={{ width: `${Math.min((100 * count) / most, 100)}%` }} />
      </p>
    );
  };
  return (
    <div class="insecta-status">
      <p>{term("season", state.season)}</p>
      {state.last_round && state.phase === "play" ? (
        <p class="last">{t("last_round")}</p>
      ) : (
        <>
          {gauge("insect")}
          {gauge("letter")}
        </>
      )}
    </div>
  );
}
