import { useState } from "preact/hooks";
import { seatsFrom } from "../../../table/session/gameHelpers";
import { Button, Row } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { Sheet } from "../../../ui/Sheet";
import { BoxCards } from "../cards/BoxCards";
import { EffectSheet } from "../cards/EffectSheet";
import { GameIcon } from "../icons";
import { cardName, deckOf, playerOf, useGodzilla } from "../model";
import { t } from "../words";

/** Using an Enhancement, applying another effect, or firing a generator. */
export function AnyTimeMoves({ player }: { player: string }) {
  const { session, state, enter } = useGodzilla();
  const [seen, setSeen] = useState(0);
  const [open, setOpen] = useState<{ card?: string } | "shock" | "box_cards" | null>(null);
  // Another phone may enter the same thing while this one's sheet is open.
  const openSheet = (sheet: typeof open) => {
    setSeen(session.revision);
    setOpen(sheet);
  };
  const close = () => setOpen(null);
  return (
    <>
      <div class="segments clash-chips">
        {playerOf(state, player).enhancements.map((card, index) => (
          <Button key={index} onClick={() => openSheet({ card })}>
            <GameIcon of="enhancement" />
            <span class="visually-hidden">{t("enhancement")} </span>
            {cardName(card, state)}
          </Button>
        ))}
        <Button onClick={() => openSheet({})}>{t("other_effect")}</Button>
        {deckOf(state, playerOf(state, player).kaiju).length > 0 && (
          <Button onClick={() => openSheet("box_cards")}>{t("add_to_a_card")}</Button>
        )}
        {[state.upper_event, state.lower_event].includes("lightning_generators") && (
          <Button onClick={() => openSheet("shock")}>
            <GameIcon of="lightning_generator" />
            {t("shock")}
          </Button>
        )}
      </div>
      {open === "shock" && <ShockSheet seen={seen} onClose={close} />}
      {open === "box_cards" && (
        <Sheet title={t("box_cards")} onClose={close}>
          <BoxCards player={player} listed />
        </Sheet>
      )}
      {open && typeof open === "object" && (
        <EffectSheet
          title={open.card ? cardName(open.card, state) : t("other_effect")}
          card={open.card}
          onDone={(effects, discarding) =>
            enter({ type: "declare_effect", player, effects, discarding }, { seen })
          }
          onClose={close}
        />
      )}
    </>
  );
}

function ShockSheet({ seen, onClose }: { seen: number; onClose: () => void }) {
  const { session, state, enter } = useGodzilla();
  const [player, setPlayer] = useState<string | null>(null);
  const credit = (victim: string, credited?: string) => {
    onClose();
    enter({ type: "shock", player: victim, credited }, { seen });
  };
  return (
    <Sheet title={t("shock")} onClose={onClose}>
      <h3>{t(player ? "who_is_credited" : "who_is_shocked")}</h3>
      {(player ? seatsFrom(state, player).slice(1) : session.players).map((seat) => (
        <Row
          key={`${player} ${seat}`}
          lead={<Marker player={seat} />}
          onClick={() => (player ? credit(player, seat) : setPlayer(seat))}
        >
          {session.nameOf(seat)}
        </Row>
      ))}
      {player && <Row onClick={() => credit(player)}>{t("nobody")}</Row>}
    </Sheet>
  );
}
