import { useState } from "preact/hooks";
import { Button, NumberButtons, Row, range } from "../../../ui/controls";
import { Marker } from "../../../ui/players/Marker";
import { Sheet } from "../../../ui/Sheet";
import { CardPicker } from "../cards/CardPicker";
import { PlayCardPicker } from "../cards/PlayCardPicker";
import { type Combat, SEATS, type Seat, useGuardians } from "../model";
import { useEnterAndClose } from "../useEnterAndClose";
import { t } from "../words";

const STEPS = [
  "command_cards",
  "ranged_attack",
  "play_card",
  "show_unplayed",
  "area_attack",
] as const;

type Step = "menu" | (typeof STEPS)[number];

interface SheetProps {
  player: Seat;
  onClose: () => void;
}

/** Buttons to enter a pair of creatures, or one player's card. */
export function RevealButtons({ combat, onMatchUp }: { combat: Combat; onMatchUp: () => void }) {
  const { session } = useGuardians();
  const [seat, setSeat] = useState<Seat | null>(null);
  return (
    <div class="g-actions g-thirds">
      <Button
        class={combat.against_guardian && combat.bout ? "dim" : "primary"}
        onClick={onMatchUp}
      >
        {t("match_up")}
      </Button>
      {SEATS.map((owner) => (
        <Button key={owner} onClick={() => setSeat(owner)}>
          <Marker player={owner} />
          {t("plays", { name: session.nameOf(owner) })}
        </Button>
      ))}
      {seat && <PlayerCardSheet player={seat} onClose={() => setSeat(null)} />}
    </div>
  );
}

export function MatchUpPicker({ player, combat, onClose }: SheetProps & { combat: Combat }) {
  const { session } = useGuardians();
  const play = useEnterAndClose(onClose);
  const [picked, setPicked] = useState<string[]>([]);
  const sides = combat.against_guardian ? [combat.attacker] : SEATS;
  const owner = sides[picked.length] ?? player;
  const pick = (card: string) => {
    const cards = [...picked, card];
    if (cards.length < sides.length) return setPicked(cards);
    const creatures = Object.fromEntries(cards.map((id, index) => [sides[index], id]));
    play({ type: "match_up", player, creatures });
  };
  return (
    <CardPicker
      key={picked.length}
      title={t("whose_creature", { name: session.nameOf(owner) })}
      kinds={["creature"]}
      owner={owner}
      onPick={pick}
      onBack={picked.length > 0 ? () => setPicked([]) : undefined}
      onClose={onClose}
    />
  );
}

function PlayerCardSheet({ player, onClose }: SheetProps) {
  const { session } = useGuardians();
  const [step, setStep] = useState<Step>("menu");
  const play = useEnterAndClose(onClose);
  if (step === "play_card") return <PlayCardPicker player={player} onClose={onClose} />;
  if (step === "command_cards") {
    return (
      <CardPicker
        title={t(step)}
        kinds={["creature", "spell", "hand_item", "creature_item", "upgrade", "accessory"]}
        owner={player}
        likely={(card) => Boolean(card.command)}
        onPick={(card) => play({ type: step, player, cards: { [player]: card } })}
        onClose={onClose}
      />
    );
  }
  if (step === "ranged_attack" || step === "show_unplayed") {
    return (
      <CardPicker
        title={t(step)}
        kinds={["creature"]}
        owner={player}
        likely={(card) => step === "show_unplayed" || card.ranged != null}
        onPick={(card) => play({ type: step, player, card })}
        onClose={onClose}
      />
    );
  }
  return (
    <Sheet
      title={step === "menu" ? t("plays", { name: session.nameOf(player) }) : t(step)}
      onClose={onClose}
    >
      {step === "area_attack" ? (
        <NumberButtons
          label={t("area_strength")}
          counts={range(1, 20)}
          onPick={(strength) => play({ type: step, player, strength })}
        />
      ) : (
        STEPS.map((option) => (
          <Row key={option} onClick={() => setStep(option)}>
            {t(option)}
          </Row>
        ))
      )}
    </Sheet>
  );
}
