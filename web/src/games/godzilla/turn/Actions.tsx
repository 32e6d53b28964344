import { useState } from "preact/hooks";
import { Button, Row } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { Cards, useDeck } from "../cards/Cards";
import { EffectSheet } from "../cards/EffectSheet";
import { GameIcon } from "../icons";
import {
  type Effects,
  isIllegal,
  offersOf,
  playerOf,
  printed,
  type Special,
  useGodzilla,
} from "../model";
import { t } from "../words";

export function Actions({ player }: { player: string }) {
  const { state, enter } = useGodzilla();
  const { deck, offers } = useDeck(player);
  const isMyTurn = state.active_player === player;
  const type = isMyTurn && state.momentum ? "end_turn" : "pass";
  const specials = offersOf(offers, "special_action");
  const isDim = (action: Special) => isIllegal(specials.find(({ move }) => move.action === action));
  const [asking, setAsking] = useState(false);
  const { kaiju } = playerOf(state, player);
  const second = state.box.ghidorahs_special;
  const isUnknown = kaiju === "king_ghidorah" && !second;
  const actions =
    kaiju === "king_ghidorah"
      ? (["move", second?.action ?? "effect"] as const)
      : printed.specials[kaiju];
  // The move includes the effects, so it stays valid if their first use is removed.
  const act = (action: Special) =>
    action === "effect" && isUnknown
      ? setAsking(true)
      : enter({
          type: "special_action",
          player,
          action,
          effects: action === "effect" ? second?.effects : undefined,
        });
  return (
    <>
      <div class="columns clash-turn">
        {actions?.map((action) => (
          <Button key={action} dim={isDim(action)} onClick={() => act(action)}>
            <span>
              {action !== "effect" && <GameIcon of={action} />} {t(`special_${action}`)}
            </span>
            <small>{t("discard_one")}</small>
          </Button>
        ))}
        <Button primary={isMyTurn} onClick={() => enter({ type, player })}>
          {t(type)}
          {type === "end_turn" && <small>{t("or_act_again")}</small>}
        </Button>
      </div>
      <Cards
        player={player}
        use="turn"
        deck={deck}
        offers={offersOf(offers, "play_card")}
        onPlay={(card, face) => enter({ type: "play_card", player, card, face })}
      />
      {asking && <SecondSpecial player={player} onClose={() => setAsking(false)} />}
    </>
  );
}

/** The catalogue lacks King Ghidorah's second special action, so players enter it from his mat. */
function SecondSpecial({ player, onClose }: { player: string; onClose: () => void }) {
  const { enter } = useGodzilla();
  const [listing, setListing] = useState(false);
  const title = t("second_special");
  const act = (action: Special, effects?: Effects) =>
    enter({ type: "special_action", player, action, effects });
  return listing ? (
    <EffectSheet isPrinted title={title} onDone={(to) => act("effect", to)} onClose={onClose} />
  ) : (
    <Sheet title={title} onClose={onClose}>
      <h3>{t("what_the_mat_says")}</h3>
      <Row onClick={() => act("throw").then((entered) => entered && onClose())}>
        {t("special_throw")}
      </Row>
      <Row onClick={() => setListing(true)}>{t("something_else")}</Row>
    </Sheet>
  );
}
