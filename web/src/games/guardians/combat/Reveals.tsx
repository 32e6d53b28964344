import { useState } from "preact/hooks";
import { Counts, Row, range } from "../../../ui/fields";
import { Marker } from "../../../ui/Marker";
import { Sheet } from "../../../ui/Sheet";
import { CardPicker } from "../cards/CardPicker";
import { type Combat, enemyOf, SEATS, type Seat, useGuardians } from "../model";
import { useEntering } from "../useEntering";
import { g } from "../words";

type Step = "menu" | "command_cards" | "ranged_attack" | "show_unplayed" | "area_attack";

interface SheetProps {
  player: Seat;
  onClose: () => void;
}

/** What the players lay on the table: a pair of creatures, or one player's card. */
export function Reveals({ player, combat }: { player: Seat; combat: Combat }) {
  const { session } = useGuardians();
  const [matching, setMatching] = useState(false);
  const [seat, setSeat] = useState<Seat | null>(null);
  const sides = combat.against_guardian ? [combat.attacker] : SEATS;
  return (
    <div class="g-actions g-thirds">
      <button
        type="button"
        class={combat.against_guardian && combat.bout ? "dim" : "primary"}
        onClick={() => setMatching(true)}
      >
        {g("match_up")}
      </button>
      {SEATS.map((each) => (
        <button type="button" key={each} onClick={() => setSeat(each)}>
          <Marker player={each} />
          {g("plays", { name: session.nameOf(each) })}
        </button>
      ))}
      {matching && <MatchUp player={player} sides={sides} onClose={() => setMatching(false)} />}
      {seat && <OwnCard player={seat} onClose={() => setSeat(null)} />}
    </div>
  );
}

function MatchUp({ player, sides, onClose }: SheetProps & { sides: Seat[] }) {
  const { session } = useGuardians();
  const play = useEntering(onClose);
  const [picked, setPicked] = useState<string[]>([]);
  const pick = (card: string) => {
    const cards = [...picked, card];
    if (cards.length < sides.length) return setPicked(cards);
    const creatures = Object.fromEntries(cards.map((each, at) => [sides[at], each]));
    play({ type: "match_up", player, creatures });
  };
  return (
    <CardPicker
      key={picked.length}
      title={g("whose_creature", { name: session.nameOf(sides[picked.length] ?? player) })}
      kinds={["creature"]}
      onPick={pick}
      onBack={picked.length > 0 ? () => setPicked([]) : undefined}
      onClose={onClose}
    />
  );
}

/** Each side's area attack stays in view, as the way to name what it hit in the enemy's hand. */
export function Areas({ combat }: { combat: Combat }) {
  const [striker, setStriker] = useState<Seat | null>(null);
  return (
    <>
      {SEATS.filter((seat) => seat in combat.areas).map((seat) => (
        <Row
          key={seat}
          lead={<Marker player={seat} />}
          note={g("area_note")}
          onClick={() => setStriker(seat)}
        >
          {g("area_attack")} {combat.areas[seat]}
        </Row>
      ))}
      {striker && (
        <HitInHand
          player={enemyOf(striker)}
          strength={combat.areas[striker] ?? 0}
          onClose={() => setStriker(null)}
        />
      )}
    </>
  );
}

function HitInHand({ player, strength, onClose }: SheetProps & { strength: number }) {
  const { session } = useGuardians();
  const play = useEntering(onClose);
  return (
    <CardPicker
      title={g("whose_creature", { name: session.nameOf(player) })}
      kinds={["creature"]}
      likely={(card) => (card.vitality ?? 0) <= strength}
      onPick={(card) => play({ type: "show_unplayed", player, card })}
      onClose={onClose}
    />
  );
}

function OwnCard({ player, onClose }: SheetProps) {
  const { session } = useGuardians();
  const [step, setStep] = useState<Step>("menu");
  const play = useEntering(onClose);
  if (step === "command_cards") {
    return (
      <CardPicker
        title={g(step)}
        kinds={["creature", "spell", "hand_item", "creature_item", "upgrade", "accessory"]}
        likely={(card) => Boolean(card.command)}
        onPick={(card) => play({ type: step, player, cards: { [player]: card } })}
        onClose={onClose}
      />
    );
  }
  if (step === "ranged_attack" || step === "show_unplayed") {
    return (
      <CardPicker
        title={g(step)}
        kinds={["creature"]}
        likely={(card) => step === "show_unplayed" || card.ranged != null}
        onPick={(card) => play({ type: step, player, card })}
        onClose={onClose}
      />
    );
  }
  return (
    <Sheet
      title={step === "menu" ? g("plays", { name: session.nameOf(player) }) : g(step)}
      onClose={onClose}
    >
      {step === "area_attack" ? (
        <Counts
          label={g("area_strength")}
          counts={range(1, 20)}
          onPick={(strength) => play({ type: step, player, strength })}
        />
      ) : (
        (["command_cards", "ranged_attack", "area_attack", "show_unplayed"] as const).map(
          (each) => (
            <Row key={each} onClick={() => setStep(each)}>
              {g(each)}
            </Row>
          ),
        )
      )}
    </Sheet>
  );
}
