import { NumberButtons, Row, range } from "../../../ui/controls";
import { term } from "../../../words";
import { describePile } from "../mat/Collection";
import {
  type InsectaMove,
  type Pile,
  type Player,
  printed,
  seasonTile,
  useInsecta,
} from "../model";
import { t } from "../words";

interface Props {
  player: string;
  me: Player;
  send: (move: InsectaMove) => void;
}

/** Moves that the usual screens do not offer, in case somebody played one. */
export function RareMoves({ player, me, send }: Props) {
  const { state } = useInsecta();
  const piles = new Set([...Object.keys(me.held), me.camp ?? "letters", "letters"] as Pile[]);
  const tile = seasonTile(state, state.season);
  return (
    <>
      {[...piles].map((pile) => (
        <Row key={pile} dim={!me.held[pile]} onClick={() => send({ type: "place", player, pile })}>
          {t("place_anywhere", { tile: describePile(pile) })}
        </Row>
      ))}
      <Row
        dim
        onClick={() => send({ type: "take_letter", player, seal: "blue", source: "display" })}
      >
        {t("blue_from_display")}
      </Row>
      {printed.slots.map((medal) => (
        <Row key={medal} onClick={() => send({ type: "claim_medal", player, medal })}>
          {t("declare_for", { medal: term("medal", medal) })}
        </Row>
      ))}
      {tile && state.phase === "play" && (
        <NumberButtons
          class="insecta-numbers"
          label={t("any_space")}
          counts={range(1, printed.most_spaces)}
          onPick={(space) => send({ type: "take_space", player, space })}
        />
      )}
    </>
  );
}
