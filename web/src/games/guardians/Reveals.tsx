import { useState } from "preact/hooks";
import { Counts, Row, range } from "../../ui/fields";
import { Marker } from "../../ui/Marker";
import { Sheet } from "../../ui/Sheet";
import { CardPicker } from "./CardPicker";
import { type Combat, enemyOf, type GuardiansMove, SEATS, type Seat, useGuardians } from "./model";
import { g } from "./words";

type Step = "menu" | "command_cards" | "ranged_attack" | "show_unplayed" | "area_attack";

/** What the players lay on the table: a pair of creatures, or one player's card. */
export function Reveals({ player, combat }: { player: Seat; combat: Combat }) {
  const { session, enter } = useGuardians();
  const [pair, setPair] = useState<Record<string, string> | null>(null);
  const [seat, setSeat] = useState<Seat | null>(null);
  const sides = combat.against_guardian ? [combat.attacker] : SEATS;
  const next = pair && sides.find((side) => !(side in pair));
  const pick = (card: string) => {
    const creatures = { ...pair, [next as string]: card };
    const isWhole = sides.every((side) => side in creatures);
    setPair(isWhole ? null : creatures);
    if (isWhole) enter({ type: "match_up", player, creatures });
  };
  return (
    <div class="g-actions g-thirds">
      <button
        type="button"
        class={combat.against_guardian && combat.bout ? "dim" : "primary"}
        onClick={() => setPair({})}
      >
        {g("match_up")}
      </button>
      {SEATS.map((each) => (
        <button type="button" key={each} onClick={() => setSeat(each)}>
          <Marker player={each} />
          {g("plays", { name: session.nameOf(each) })}
        </button>
      ))}
      {next && (
        <CardPicker
          key={next}
          title={g("whose_creature", { name: session.nameOf(next) })}
          kinds={["creature"]}
          onPick={pick}
          onClose={() => setPair(null)}
        />
      )}
      {seat && <OwnCard player={seat} onClose={() => setSeat(null)} />}
    </div>
  );
}

/** Each side's area attack stays in view, as the way to name what it hit in the enemy's hand. */
export function Areas({ combat }: { combat: Combat }) {
  const { session, enter } = useGuardians();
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
        <CardPicker
          title={g("whose_creature", { name: session.nameOf(enemyOf(striker)) })}
          kinds={["creature"]}
          likely={(card) => (card.vitality ?? 0) <= (combat.areas[striker] ?? 0)}
          onPick={(card) => {
            setStriker(null);
            enter({ type: "show_unplayed", player: enemyOf(striker), card });
          }}
          onClose={() => setStriker(null)}
        />
      )}
    </>
  );
}

function OwnCard({ player, onClose }: { player: Seat; onClose: () => void }) {
  const { session, enter } = useGuardians();
  const [step, setStep] = useState<Step>("menu");
  const play = (move: GuardiansMove) => {
    onClose();
    enter(move);
  };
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
