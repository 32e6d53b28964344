import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { ScrollToTop } from "../../../ui/ScrollToTop";
import { Board } from "../board/Board";
import { CardPicker } from "../cards/CardPicker";
import {
  cardName,
  playerOf,
  printed,
  type Seat,
  type Space,
  stackOwnerAt,
  useBothOffers,
  useGuardians,
} from "../model";
import { t } from "../words";

export function LayTerrain({ player }: { player: Seat }) {
  const { state, enter } = useGuardians();
  const [pick, setPick] = useState<{ space?: Space; wasPending?: boolean }>({});
  const pending = useBothOffers("lay_terrain")
    .map((offer) => offer.move)
    // The offers may not include the latest entry yet.
    .filter(
      ({ player, space }) =>
        !(state.terrain[space] || playerOf(state, player).stacks[space]?.starved),
    );
  const isPending = (space?: Space) => pending.some((move) => move.space === space);
  // Entering the picked space's Terrain ends the pick.
  const picked = isPending(pick.space) === pick.wasPending ? pick.space : undefined;
  // Any stack can be picked, so that the rules can explain why it lays no Terrain.
  const holder = stackOwnerAt(state, picked);
  const next =
    picked && holder
      ? { player: holder, space: picked }
      : pending.find((move) => move.player === state.active_player);
  const endTurn = (style: string) => (
    <Button class={style} onClick={() => enter({ type: "end_turn", player })}>
      {t("end_turn")}
    </Button>
  );
  return (
    <>
      <ScrollToTop trigger={next?.space} />
      {next && <TerrainButtons key={next.space} player={next.player} space={next.space} />}
      {!state.active_player && endTurn("primary")}
      <Board
        picked={[next?.space]}
        highlighted={pending.map(({ space }) => space)}
        onPick={(space) => setPick(space === picked ? {} : { space, wasPending: isPending(space) })}
      />
      {state.active_player && endTurn("dim")}
    </>
  );
}

function TerrainButtons({ player, space }: { player: Seat; space: Space }) {
  const { session, state, enter } = useGuardians();
  const [searching, setSearching] = useState(false);
  const common = Object.entries(printed.cards)
    .filter(([, card]) => card.kind === "terrain" && card.edition === "revised")
    .map(([id]) => id);
  const lay = async (card: string) => {
    if (await enter({ type: "lay_terrain", player, space, card })) setSearching(false);
  };
  return (
    <>
      <p class="g-prompt">
        <Marker player={player} /> {t("settle_prompt", { name: session.nameOf(player), space })}
      </p>
      <div class="g-actions g-thirds">
        {[...common, ...printed.featureless].map((card) => (
          <Button key={card} onClick={() => lay(card)}>
            {card === "face_down" ? t("face_down") : cardName(card, state).replace("/", " / ")}
          </Button>
        ))}
        <Button onClick={() => setSearching(true)}>{t("other_terrain")}</Button>
        <Button class="danger" onClick={() => enter({ type: "lose_creature", player, space })}>
          {t("no_terrain")}
        </Button>
      </div>
      {searching && (
        <CardPicker
          title={t("other_terrain")}
          kinds={["terrain"]}
          onPick={lay}
          onClose={() => setSearching(false)}
        />
      )}
    </>
  );
}
