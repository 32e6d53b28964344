import type { Offer } from "../../../api/types";
import { NumberButtons, Row, range } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { describeReward, RewardIcons } from "../board/Reward";
import {
  isIllegal,
  printed,
  type SeasonTile,
  seasonTile,
  seatsWhere,
  tilesNotInPlay,
  useInsecta,
  useNewTileId,
} from "../model";
import { t } from "../words";

/** If the season's tile is not known yet, one tap picks both the tile and the space. */
export function ActionSpaces({ player, offers }: { player: string; offers: Offer[] }) {
  const { state, enter } = useInsecta();
  const newTileId = useNewTileId();
  const inPlay = seasonTile(state, state.season);
  const take = (space: number, id?: string) =>
    enter({ type: "take_space", player, space, choices: id ? [{ kind: "drawn", id }] : [] });
  if (inPlay) {
    return (
      <>
        <h2>{t("take_a_space")}</h2>
        <SpaceList tile={inPlay} offers={offers} onPick={take} />
      </>
    );
  }
  const unused = tilesNotInPlay(state.box.season_tiles, state.season_tiles).filter(
    ([, tile]) => tile.players === Object.keys(state.players).length,
  );
  return (
    <>
      {unused.map(([id, tile]) => (
        <fieldset key={id} class="stack insecta-unused-tile">
          <legend>{t("if_this_tile")}</legend>
          <SpaceList tile={tile} offers={offers} onPick={(space) => take(space, id)} />
        </fieldset>
      ))}
      <NumberButtons
        class="insecta-numbers"
        label={t(unused.length ? "space_on_new_tile" : "space_from_top")}
        counts={range(1, printed.most_spaces)}
        onPick={(space) => take(space, newTileId(state.season))}
      />
    </>
  );
}

function SpaceList(props: { tile: SeasonTile; offers: Offer[]; onPick: (space: number) => void }) {
  const { tile, offers, onPick } = props;
  const { session, state } = useInsecta();
  return range(1, tile.size ?? printed.most_spaces).map((space) => {
    const takers = seatsWhere(state, (player) => player.space === space);
    const names = takers.map((seat) => (
      <span key={seat} class="insecta-taker">
        <Marker player={seat} /> {session.nameOf(seat)}
      </span>
    ));
    return (
      <Row
        key={space}
        dim={takers.length > 0 || isIllegal(offers, { type: "take_space", space })}
        note={describeReward(tile.spaces[space])}
        end={takers.length ? names : <RewardIcons reward={tile.spaces[space]} />}
        onClick={() => onPick(space)}
      >
        {t("space_n", { space })}
      </Row>
    );
  });
}
